import type { StepFunction } from './define.js';

/**
 * The names that a function destructures from its first parameter, which is how Playwright, too, learns what to set
 * up. Undefined if it takes the object whole.
 */
export function fixturesOf(run: StepFunction): string[] | undefined {
  const source = run.toString().replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
  const parameters = /^[^(=]*\(\s*([\s\S]*)/.exec(source)?.[1];
  if (parameters?.startsWith(')')) return [];
  if (!parameters?.startsWith('{')) return undefined;
  const names = [''];
  let depth = 0;
  for (const character of parameters.slice(1)) {
    if ('{[('.includes(character)) depth++;
    else if ('}])'.includes(character) && depth-- === 0) break;
    else if (depth === 0) names.push(character === ',' ? '' : `${names.pop()}${character}`);
  }
  const keys = names.map((name) => name.replace(/[:=][\s\S]*/, '').trim()).filter(Boolean);
  return keys.some((key) => key.startsWith('...')) ? undefined : keys.filter((key) => key !== 'page');
}
