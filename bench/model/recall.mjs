// How often is the element that a step needs among the rows of its first prompt, and how large is that prompt?
// The rules say which element is right, so this covers the corpus's literal steps. No model is involved.
// Usage: node bench/model/recall.mjs [APP...]
import fs from 'node:fs';
import { isCheck, targetOf } from '../../dist/actions/action.js';
import { matches } from '../../dist/actions/match.js';
import { defaultSettings } from '../../dist/config/load.js';
import { loadFeatures } from '../../dist/features/load.js';
import { describeNode } from '../../dist/page/describe.js';
import { contains } from '../../dist/page/node.js';
import { isDenial } from '../../dist/resolve/guard/checks.js';
import { briefOf } from '../../dist/resolve/model/brief.js';
import { consult } from '../../dist/resolve/model/consult.js';
import { rehearse } from '../../dist/resolve/model/witness.js';
import { resolveByRules } from '../../dist/resolve/rules/resolver.js';
import { APPS, launch, tokensOf, withApp, withSession } from './harness.mjs';

/** A row stands for the element itself, its label, what it holds, or the expected text inside it. */
function standsFor(row, node, { claim }, reveal) {
  if (contains(row, node) || row.labelNode === node || node.labelNode === row) return true;
  return contains(node, row) && (claim?.is !== 'text' || matches({ ...claim.match, mode: 'words' }, row.text, reveal));
}

async function measure(context, stage) {
  const [action] = (await rehearse(context, stage)).actions ?? [];
  if (!action || stage.dialog) return undefined;
  const requests = [];
  const askModel = async (request) => (requests.push(request), { text: 'CANNOT', truncated: false });
  const situation = {
    brief: briefOf(context),
    custom: [],
    done: [],
    moves: [],
    problems: [],
    refused: new Set(),
  };
  const { seen } = await consult({ ...situation, context: { ...context, askModel }, stage });
  const target = isCheck(action) && isDenial(action) && action.claim?.is === 'visible' ? undefined : targetOf(action);
  const nodes = target ? await seen.page.nodesOf(target) : [];
  const offered = nodes.some((node) => seen.rows.some((row) => standsFor(row, node, action, context.reveal)));
  return {
    step: context.step.text,
    tokens: requests.reduce((sum, request) => sum + tokensOf(request), 0),
    ...(nodes.length > 0 && { offered, wanted: describeNode(nodes[0]) }),
  };
}

function summarize(name, samples) {
  const needing = samples.filter(({ wanted }) => wanted);
  const found = needing.filter(({ offered }) => offered).length;
  const tokens = samples.map((sample) => sample.tokens).sort((a, b) => a - b);
  const share = ((100 * found) / needing.length).toFixed(1);
  console.log(
    `${name}: offered ${found}/${needing.length} (${share}%); tokens over ${tokens.length} steps: median ${tokens[tokens.length >> 1]}, most ${tokens.at(-1)}`,
  );
}

const browser = await launch();
const all = [];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : fs.readdirSync(APPS)) {
  const samples = new Map();
  await withApp(name, async (app) => {
    const features = await loadFeatures(['features'], defaultSettings(app.dir));
    for (const { steps, tags } of features.flatMap(({ scenarios }) => scenarios)) {
      if (tags.includes('@loose')) continue;
      await withSession(browser, { ...app, steps }, async (session) => {
        for (const step of tags.includes('@must-fail') ? steps.slice(0, -1) : steps) {
          // A Background's step counts once.
          const place = `${step.file}:${step.line}`;
          const resolver = async (context, stage) => {
            if (!samples.has(place)) samples.set(place, await measure(context, stage));
            await resolveByRules(context, stage);
          };
          const { failure } = await session.runWith(step, resolver, 'rules');
          if (failure) console.log(`  the rules stopped at ${place}: ${failure.message}`);
        }
      });
    }
  });
  const taken = [...samples.values()].filter(Boolean);
  for (const { step, wanted, offered } of taken) if (wanted && !offered) console.log(`  missed ${wanted} for: ${step}`);
  summarize(name, taken);
  all.push(...taken);
}
summarize('total', all);
await browser.close();
