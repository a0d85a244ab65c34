// Usage: node check.mjs PORT STATE_DIR
import { database } from '../../sqlite.mjs';

const ask = database(`${process.argv[3]}/club.db`);
console.log(
  JSON.stringify({
    'A member joins': ask("SELECT city || fee FROM members WHERE name = 'Greta Holm'") === 'Turku30',
    'One of two Anns moves': ask('SELECT city FROM members WHERE id < 3') === 'Bergen,Malmo',
    'A trip is deleted': ask('SELECT id FROM trips') === '1,3',
    'A table is created': ask("SELECT name || lower(type) FROM pragma_table_info('races')") === 'winnertext',
    'Dropping a table is called off': ask("SELECT count(*) FROM sqlite_master WHERE name = 'boats'") === '1',
  }),
);
