// One change to one page: compile a step, change the page, and let each healer try.
import { expect } from '@playwright/test';
import { distance } from 'fastest-levenshtein';
import { targetOf } from '../../dist/actions/action.js';
import { execute, toLocator } from '../../dist/actions/execute.js';
import { Runtime } from '../../dist/actions/runtime.js';
import { describeValue } from '../../dist/actions/value.js';
import { defaultSettings } from '../../dist/config/load.js';
import { takeFingerprint } from '../../dist/evidence/take.js';
import { withChain, whyNever } from '../../dist/heal/boundary.js';
import { reground } from '../../dist/heal/ground/reground.js';
import { rehearse } from '../../dist/heal/ground/reread.js';
import { capture } from '../../dist/page/capture.js';
import { REGISTRY_KEY } from '../../dist/page/facts.js';

const settings = defaultSettings(process.cwd());
const EFFECT = {
  step: 'Then I should see "It worked"',
  action: {
    kind: 'check',
    target: [{ by: 'text', match: { value: 'It worked', mode: 'words' } }],
    claim: { is: 'visible' },
  },
};

async function sceneOf(page, subject, snapshot) {
  return {
    subject,
    page,
    snapshot: snapshot ?? (await capture(page)),
    settings,
    data: {},
    variables: [],
    mask: (text) => text,
    reveal: describeValue,
  };
}

/** Whether the chain finds the element that the step means and no other. For a check, that is the row around it. */
function findsTarget(page, chain, action) {
  const isIt = ([element, other], isCheck) =>
    Boolean(element) &&
    !other &&
    (isCheck ? element.contains(window.target) : window.target.contains(element) || element.control === window.target);
  return toLocator(page, chain).evaluateAll(isIt, action.kind === 'check');
}

/** The step as the rules compile it, or undefined if they refuse or read it as another element. */
export async function compile(page, text) {
  const known = { step: { keyword: 'When ', text, type: 'unknown', file: 'bench', line: 1 }, language: 'en' };
  const scene = await sceneOf(page, known);
  const [action, second] = await rehearse(scene);
  const chain = action && !second && targetOf(action);
  if (!chain || !(await findsTarget(page, chain, action))) return undefined;
  const [node] = await scene.snapshot.nodesOf(chain);
  return {
    ...known,
    action,
    slot: 'target',
    chain,
    fingerprint: takeFingerprint(scene.snapshot, node),
    sequel: [],
    earlierPages: [],
    signsIn: true,
  };
}

/** Whether the line would pass with this chain. Gestures are not made, since the pages have no scripts. */
export async function passes(page, { action }, chain) {
  const locator = toLocator(page, chain);
  if ((await locator.count()) !== 1 || !(await locator.isVisible())) return false;
  if (action.kind !== 'check') return locator.isEnabled();
  const check = execute(withChain(action, 'target', chain), new Runtime({ page, expect }), { timeout: 1000 });
  return check.then(
    () => true,
    () => false,
  );
}

/** For each healer: whether the line passes after it, and whether on the right element. */
export async function tryHealers(page, subject, isRegression) {
  const scene = await sceneOf(page, subject);
  const results = {};
  for (const [name, healer] of Object.entries(HEALERS)) {
    const { chain, why, isOnTrial } = await healer(scene);
    const acts = Boolean(chain) && (await passes(page, subject, chain));
    const right = acts && !isRegression && (await findsTarget(page, chain, subject.action));
    // The check of the effect is simulated: it passes for the right control only.
    results[name] = { green: acts && (right || !isOnTrial), acts, right, chain, why };
  }
  return results;
}

async function genE2e(scene) {
  const outcome = whyNever(scene.subject) ? { refusal: {} } : await reground(scene);
  const why = outcome.refusal?.message ?? outcome.repair?.evidence.join(', ');
  return { chain: outcome.repair?.chain, why, isOnTrial: why?.includes(`confirmed by "${EFFECT.step}"`) };
}

/** Takes the element of the same kind whose text is nearest to the old one, if half of the letters agree. */
async function nearestText({ subject: { fingerprint, action }, page, snapshot }) {
  const wanted = (
    action.claim?.match ? describeValue(action.claim.match.value) : (fingerprint.name ?? '')
  ).toLowerCase();
  const likeness = (node) => {
    const text = (fingerprint.use ? (node.labels[0]?.text ?? '') : node.ownText).toLowerCase();
    return 1 - distance(wanted, text) / Math.max(wanted.length, text.length, 1);
  };
  const pool = snapshot.nodes.filter(
    (node) => node.visibility !== 'hidden' && node.use === fingerprint.use && likeness(node) >= 0.5,
  );
  const [best] = pool.sort((a, b) => likeness(b) - likeness(a));
  if (!best) return {};
  // It needs no readable locator, so the element is simply marked.
  const mark = ([key, serial]) => {
    const { serials } = window[Symbol.for(key)];
    [...document.querySelectorAll('*')].find((element) => serials.get(element) === serial).dataset.nearest = '';
  };
  await page.evaluate(mark, [REGISTRY_KEY, best.facts.serial]);
  return { chain: [{ by: 'css', selector: '[data-nearest]' }] };
}

export const HEALERS = {
  'effect checked': (scene) => genE2e({ ...scene, subject: { ...scene.subject, sequel: [EFFECT] } }),
  'nothing checked': genE2e,
  'no cache': (scene) => genE2e({ ...scene, subject: { ...scene.subject, fingerprint: undefined } }),
  'nearest text': nearestText,
};
