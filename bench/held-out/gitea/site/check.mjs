// Usage: node check.mjs PORT STATE_DIR
import { database } from '../../sqlite.mjs';

const ask = database(`${process.argv[3]}/data/gitea.db`);
console.log(
  JSON.stringify({
    'An issue is opened with a label':
      ask("SELECT content || label_id FROM issue JOIN issue_label ON issue_id = issue.id WHERE name LIKE 'Slugs%'") ===
      'They came overnight.1',
    'An issue is commented on and closed': ask('SELECT name FROM issue WHERE is_closed') === 'Build a cold frame',
    'A label is deleted': ask('SELECT name FROM label ORDER BY id') === 'bug,idea',
    'A milestone gets a due date':
      ask("SELECT date(deadline_unix, 'unixepoch', 'localtime') FROM milestone WHERE name = 'Harvest'") ===
      '2031-09-15',
    'A private repository is created': ask('SELECT name FROM repository WHERE is_private') === 'orchard',
    'The profile is edited': ask('SELECT full_name || location FROM user WHERE id = 1') === 'Maria CostaBraga',
    'An administrator edits one of two Toms': ask('SELECT name FROM user WHERE prohibit_login') === 'tom',
    'A repository is starred': ask('SELECT name FROM repository WHERE num_stars') === 'recipes',
  }),
);
