// A control that the page alone does not prove to be the target is tried only if the scenario would notice a wrong one.
import { isDeepStrictEqual } from 'node:util';
import { isCheck, targetOf } from '../../actions/action.js';
import { plainText, valuesIn } from '../../actions/texts.js';
import { describeValue } from '../../actions/value.js';
import { relocate, type Found } from '../../evidence/relocate.js';
import { fold } from '../../evidence/steady.js';
import { isPresence, ownStart } from '../boundary.js';
import type { Line } from '../protocol.js';
import type { Scene } from './scene.js';

/** Shorter values turn up in a check by chance. */
const SHORTEST_ECHO = 3;

/** The evidence for the control, with what will confirm it if it is in doubt. Undefined if nothing would. */
export async function confirmed(scene: Scene, { doubt, evidence }: Found): Promise<string[] | undefined> {
  if (!doubt) return evidence;
  const { action, chain, sequel } = scene.subject;
  if (action.kind === 'check') return doubt === 'more-words' ? evidence : undefined;
  // A spec allows a tab to close, but does not insist on it.
  const effect = action.causes?.find(({ event }) => event !== 'close');
  if (effect) return [...evidence, `confirmed by its ${effect.event}`];
  // A line about the same element would only follow it.
  const others = sequel.filter((line) => !isDeepStrictEqual(targetOf(line.action), chain));
  const witness =
    others.find((line) => isCheck(line.action) && (doubt === 'more-words' || echoesValue(scene, line))) ??
    (await firstUnmet(scene, others));
  return witness && [...evidence, `confirmed by "${witness.step}"`];
}

function echoesValue({ subject: { action } }: Scene, line: Line): boolean {
  const entered =
    action.kind === 'select' ? action.options : 'value' in action ? valuesIn({ value: action.value }) : [];
  const expected = 'negated' in line.action ? [] : valuesIn(line.action).map((value) => fold(describeValue(value)));
  return entered
    .map((value) => fold(describeValue(value)))
    .some((value) => value.length >= SHORTEST_ECHO && expected.some((text) => text.includes(value)));
}

/** Only up to the next action: after that, whatever comes true may be that action's doing. */
async function firstUnmet(scene: Scene, lines: readonly Line[]): Promise<Line | undefined> {
  for (const line of lines) {
    if (line.action.tab !== scene.subject.action.tab) return undefined;
    if (!line.action.ifShown && (await isUnmet(scene, line))) return line;
    if (!isCheck(line.action) && line.action.kind !== 'remember') return undefined;
  }
  return undefined;
}

/** Whether the line could not pass now, not even with a repair of its own. */
async function isUnmet({ subject, snapshot, isFalse, reveal }: Scene, { action, fingerprint }: Line): Promise<boolean> {
  const target = targetOf(action);
  if (!target) return action.kind === 'checkPage' && isFalse(action);
  const nodes = await snapshot.nodesOf(target);
  const isShown = nodes.some(({ visibility }) => visibility === 'visible');
  const isOfSight = action.kind === 'check' && action.claim.is === 'visible';
  if (isOfSight && (isShown || plainText(target))) return isShown === Boolean(action.negated);
  if (isShown) return action.kind === 'check' && isFalse(action);
  const scope = isPresence(action) ? target.slice(0, ownStart(target)) : [];
  const hasScope = scope.length > 0 && scope.at(-1)!.by !== 'frame' && (await snapshot.nodesOf(scope)).length > 0;
  if (hasScope) return isFalse(action);
  if (!fingerprint || 'negated' in action) return false;
  if (fingerprint.page?.path !== subject.fingerprint?.page?.path) return true;
  if (fingerprint.use) return !relocate(fingerprint, snapshot).found;
  const shown = fold(snapshot.nodes.map((node) => (node.visibility === 'visible' ? node.ownText : '')).join(' '));
  return valuesIn(action).some((value) => !shown.includes(fold(reveal(value))));
}
