// Usage: node check.mjs PORT STATE_DIR
import fs from 'node:fs';

process.chdir(`${process.argv[3]}/files`);
console.log(
  JSON.stringify({
    'A file is deleted': !fs.existsSync('scratch.txt') && fs.existsSync('rain.csv'),
    'A folder is made': fs.existsSync('plots'),
    'A file is uploaded': fs.existsSync('reminder.txt'),
    'A file is edited in a new tab': fs.readFileSync('todo.txt', 'utf8').trim() === 'Buy an umbrella.',
  }),
);
