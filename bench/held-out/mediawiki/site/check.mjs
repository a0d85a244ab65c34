// Usage: node check.mjs PORT STATE_DIR
import { database } from '../../sqlite.mjs';

const ask = database(`${process.argv[3]}/wiki.sqlite`);
const comments = ask('SELECT comment_text FROM comment').split(',');
console.log(
  JSON.stringify({
    'One section is edited': comments.includes('closing time') || comments.includes('/* Hours */ closing time'),
    'Spam is deleted': ask('SELECT DISTINCT ar_title FROM archive') === 'Spam' && comments.includes('Vandalism'),
    'A page is moved without a redirect':
      ask("SELECT page_title FROM page WHERE page_title LIKE 'Ferry%'") === 'Ferry_times',
    'Preferences are saved':
      ask(
        "SELECT user_real_name || up_value FROM user JOIN user_properties ON up_user = user_id WHERE up_property = 'minordefault'",
      ) === 'Harbour Master1',
  }),
);
