export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** Each side's median, by name. A side returns its own time, and the sides take turns so that drift hits all alike. */
export async function sideBySide(runs, sides) {
  const times = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  for (let run = 0; run < runs; run++) {
    for (const [name, side] of Object.entries(sides)) times[name].push(await side());
  }
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]));
}

export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** A command that failed was not doing the work, so its time must not count. */
export function succeeded(finished) {
  if (finished.code !== 0) throw new Error(`Exit code ${finished.code}:\n${finished.output.slice(-3000)}`);
  return finished;
}
