// Usage: node check.mjs PORT STATE_DIR
import fs from 'node:fs';
import { inflateRawSync } from 'node:zlib';

const packed = fs.readFileSync(`${process.argv[3]}/data/datastore.php`, 'utf8').split(' ')[2];
const notes = String(inflateRawSync(Buffer.from(packed, 'base64'))).split('Bookmark\\Bookmark"');
const note = (title) => notes.find((serialized) => serialized.includes(`"${title}"`)) ?? '';
const isPrivate = (title) => note(title).includes('private";b:1');
console.log(
  JSON.stringify({
    'A private note is posted': isPrivate('Locker key') && note('Locker key').includes('"club"'),
    'A note is edited': note('Fish soup').includes('"Cod, leek and dill."'),
    'A note is deleted after confirmation': !note('Old timetable') && Boolean(note('Gate code')),
    'A note is made private from the list': isPrivate('Tide tables') && !isPrivate('Knots'),
    'A tag is renamed': note('Knots').includes('"cordage"'),
  }),
);
