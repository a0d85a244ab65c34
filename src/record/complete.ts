/** What Tab offers, in readline's form: the choices, and the end of the line that they replace. */
export function completionsOf(
  line: string,
  commands: readonly string[],
  labels: readonly string[],
): [string[], string] {
  if (/^\/\w*$/.test(line)) return [commands.filter((command) => command.startsWith(line)), line];
  const starting = (start: string): string[] =>
    labels.filter((label) => label.toLowerCase().startsWith(start.toLowerCase()) && !label.includes('"'));
  // Labels that begin with the very capitals that were typed come before all others.
  const continued = (start: string, end: string): [string[], string] => {
    const exact = starting(start).filter((label) => label.startsWith(start));
    return [(exact.length > 0 ? exact : starting(start)).map((label) => label + end), start];
  };
  const pieces = line.split('"');
  if (pieces.length % 2 === 0) return continued(pieces.at(-1)!, '"');
  // A label may have several words, so the longest end of the line that begins one wins.
  const ends = [...pieces.at(-1)!.matchAll(/(?<=\s)\S/g)].map(({ index }) => pieces.at(-1)!.slice(index));
  const start = ends.find((end) => starting(end).length > 0);
  if (start !== undefined) return continued(start, '');
  return [/\s$/.test(line) ? starting('').map((label) => `"${label}"`) : [], ''];
}
