// Usage: node check.mjs PORT STATE_DIR
const ask = async (path) =>
  (await fetch(`http://127.0.0.1:${process.argv[2]}/rest/${path}`, { headers: { 'X-API-Key': 'held-out' } })).json();
const { folders, devices, options } = await ask('config');
const folder = (id) => folders.find((entry) => entry.id === id);
const those = (test) =>
  folders
    .filter(test)
    .map(({ id }) => id)
    .join();
console.log(
  JSON.stringify({
    'A folder is added': folder('music')?.label === 'Music' && folder('music').path.endsWith('/music'),
    'Old recipes go to the trash can': those(({ versioning }) => versioning.params.cleanoutDays === '30') === 'recipes',
    'Photos are shared with the laptop': those((entry) => entry.devices.length === 2) === 'photos',
    'Raw pictures are ignored': String((await ask('db/ignores?folder=photos')).ignore) === '*.raw,*.tmp',
    'A folder is removed after confirmation': !folder('taxes') && Boolean(folder('photos') && folder('recipes')),
    'This device is renamed': devices.some(({ name }) => name === 'Attic server') && !options.startBrowser,
    'One folder is paused': those(({ paused }) => paused) === 'recipes',
  }),
);
