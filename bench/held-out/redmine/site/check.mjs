// Usage: node check.mjs PORT STATE_DIR
import { database } from '../../sqlite.mjs';

const ask = database(`${process.argv[3]}/redmine.db`);
const members = ask(
  'SELECT login || r.name FROM members m JOIN users u ON u.id = user_id JOIN member_roles ON member_id = m.id JOIN roles r ON r.id = role_id',
);
console.log(
  JSON.stringify({
    'An issue is reported':
      ask(
        "SELECT tracker_id || description || due_date || estimated_hours FROM issues WHERE subject = 'Build a bench' AND assigned_to_id",
      ) === '2By the slip.2099-05-016.0',
    'An issue gets a note':
      ask('SELECT status_id || notes FROM journals JOIN issues i ON i.id = journalized_id WHERE i.id = 2') ===
      '2Planed the edge',
    'Priority is raised from the context menu':
      ask("SELECT subject FROM issues JOIN enumerations e ON e.id = priority_id WHERE name = 'Urgent'") ===
      'Order paint',
    'A member joins the project': members.includes('pietReporter'),
    'A member leaves': !members.includes('nora'),
    'A wiki page is previewed and saved': ask('SELECT comments FROM wiki_contents') === 'first draft',
    'A user is locked': ask('SELECT login FROM users WHERE status = 3') === 'piet',
  }),
);
