// Usage: node check.mjs PORT STATE_DIR
import { database } from '../../sqlite.mjs';

const ask = database(`${process.argv[3]}/db.sqlite3`);
const pages = 'wagtailcore_page p JOIN home_article a ON a.page_ptr_id = p.id';
console.log(
  JSON.stringify({
    'An article is drafted': /^2031-04-12.*>The crane lifts ten tonnes\.</.test(
      ask(`SELECT date || body FROM ${pages} WHERE title = 'Crane hire'`),
    ),
    'A draft is published from the list':
      ask(`SELECT title FROM ${pages} WHERE last_published_at`) === 'Winter storage',
    'A page is deleted from its menu':
      ask(`SELECT id FROM ${pages} WHERE id < 8 AND title <> 'Crane hire' ORDER BY id`) === '4,5,6',
    'An editor gets an account':
      ask(
        'SELECT email || name FROM auth_user u JOIN auth_user_groups ON user_id = u.id JOIN auth_group g ON g.id = group_id',
      ) === 'dora@example.testEditors',
    'A temporary redirect leads to a page':
      ask('SELECT old_path || redirect_page_id FROM wagtailredirects_redirect WHERE NOT is_permanent') === '/start3',
    'A document is uploaded': ask('SELECT title FROM wagtaildocs_document') === 'Tide table',
  }),
);
