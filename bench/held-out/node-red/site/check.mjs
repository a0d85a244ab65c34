// Usage: node check.mjs PORT STATE_DIR
const flows = await (await fetch(`http://127.0.0.1:${process.argv[2]}/flows`)).json();
const node = (wanted) => flows.find(({ id }) => id === wanted);
console.log(
  JSON.stringify({
    'A node is renamed and deployed': node('n2').name === 'Log moisture',
    'A flow is renamed': node('t3').label === 'Front gate' && node('t2').label === 'Garage',
  }),
);
