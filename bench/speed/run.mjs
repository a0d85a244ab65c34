// Measures each speed ratio, with its two sides taking turns in one run. See docs/benchmarks/speed.md.
import { parseArgs } from 'node:util';
import { corpusRatios } from './corpus.mjs';
import { healRatios } from './heal.mjs';
import { pageRatios } from './page.mjs';
import { scaleRatios } from './scale.mjs';
import { startRatios } from './start.mjs';

const PARTS = { start: startRatios, page: pageRatios, scale: scaleRatios, heal: healRatios, corpus: corpusRatios };

const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: Object.keys(PARTS).join(',') },
    apps: { type: 'string' },
    runs: { type: 'string', default: '5' },
  },
});

const parts = options.only.split(',');
const unknown = parts.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}, not "${unknown}"`);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));

console.log('| Measure | Measured | Against | Ratio | Target |\n|-|-|-|-|-|');
for (const part of parts) {
  for await (const row of PARTS[part]({ runs: Number(options.runs), apps: options.apps?.split(',') })) {
    const { name, measured, against, target, unit = 'ms' } = row;
    const shown = (value) => `${Math.round(value).toLocaleString('en')} ${unit}`;
    const ratio = measured / against;
    const verdict = target === undefined ? '' : `≤ ${target}${ratio > target ? ', missed' : ''}`;
    console.log(`| ${name} | ${shown(measured)} | ${shown(against)} | ${ratio.toFixed(2)} | ${verdict} |`);
  }
}
