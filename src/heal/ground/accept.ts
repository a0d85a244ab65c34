import { describeValue } from '../../actions/value.js';
import { fold } from '../../evidence/steady.js';
import { takeFingerprint } from '../../evidence/take.js';
import { namesOf, readsAs } from '../../evidence/traits.js';
import { describeNode } from '../../page/describe.js';
import { isPresence, ownName, whyOutOfBounds } from '../boundary.js';
import type { Repair } from '../protocol.js';
import type { Place } from './place.js';
import { byShownText, chainFor } from './rebuild.js';
import type { Outcome, Proposal, Scene } from './scene.js';

/** The last gate, for every proposal from whoever: it becomes a repair only if a new locator is all that it takes. */
export async function accept(
  scene: Scene,
  place: Place,
  { node, chain: proposed }: Proposal,
  by: Repair['by'],
  evidence: string[],
): Promise<Outcome> {
  const { subject, snapshot } = scene;
  const target = describeNode(node);
  const refuse = (verdict: 'ambiguous' | 'probable-bug', why: string): Outcome => ({
    refusal: { verdict, message: `It may be ${target}, but ${why}.` },
    candidates: [],
  });
  if (subject.action.kind === 'select' && node.tag !== 'select') {
    return refuse(
      'ambiguous',
      'that is no native select, so the step needs other actions: compile it again with --force',
    );
  }
  const ownChain = ownName(subject.chain);
  const [was, now] = [subject.fingerprint?.name ?? (ownChain && describeValue(ownChain.value)), namesOf(node)[0]];
  const isRenamed = Boolean(node.use && was && now && fold(was) !== fold(now) && !readsAs(node, was));
  const dropped =
    isRenamed && was!.match(/\d+/g)?.find((number) => subject.step.text.includes(number) && !now!.includes(number));
  if (dropped) return refuse('probable-bug', `the step says ${dropped} and its name no longer does`);

  const shown = isPresence(subject.action) ? await byShownText(scene, node) : undefined;
  const chain = shown ?? proposed ?? (await chainFor(scene, place, node));
  if (!chain) return refuse('ambiguous', 'no locator for it keeps what the step says');
  const breach = whyOutOfBounds(subject, chain);
  if (breach) return refuse('probable-bug', breach);
  const fingerprint = subject.slot === 'target' ? takeFingerprint(snapshot, node) : undefined;
  const renamed = isRenamed ? ([was, now] as [string, string]) : undefined;
  return {
    repair: { verdict: 'repaired', chain, by, target, evidence, fingerprint, renamed },
    isLiteral: by === 'step' && !isRenamed,
  };
}
