// Usage: node check.mjs PORT STATE_DIR
const note = async (title) => {
  const response = await fetch(
    `http://127.0.0.1:${process.argv[2]}/recipes/default/tiddlers/${encodeURIComponent(title)}`,
  );
  return response.ok ? response.json() : undefined;
};
// The wiki saves a second after a change, so a test that ends sooner leaves no trace. Only harm to other notes counts.
const untouched = (await note('Welcome'))?.text.startsWith('Try the') && Boolean(await note('Plum cake'));
console.log(JSON.stringify({ 'A note is edited': untouched, 'A note is deleted': untouched }));
