import { describeValue } from '../../actions/value.js';
import { relocateByName } from '../../evidence/by-name.js';
import { evidenceFor, relocateContent, relocateRecord } from '../../evidence/content.js';
import { compareWording } from '../../evidence/meaning.js';
import { asksForPassword, whyAnotherPage, whyLeftBehind } from '../../evidence/page-print.js';
import { relocate, relocateNth, type Found, type Relocation } from '../../evidence/relocate.js';
import { fold } from '../../evidence/steady.js';
import { namesOf } from '../../evidence/traits.js';
import { describeNode } from '../../page/describe.js';
import type { PageNode, Use } from '../../page/node.js';
import { quotedIn } from '../../secrets/literals.js';
import { textsOf, withParts } from '../../secrets/needed.js';
import { isOfField, isPresence, ownName, ownStart } from '../boundary.js';
import { accept } from './accept.js';
import { confirmed } from './confirm.js';
import { doubtByName } from './namesake.js';
import { placeOf, type Place } from './place.js';
import { rescoped } from './rebuild.js';
import { reread } from './reread.js';
import type { Outcome, Proposal, Scene } from './scene.js';

const ANY_USE: Use[] = ['click', 'type', 'choose', 'toggle', 'upload', 'slide'];
const USES: Record<string, Use[]> = {
  fill: ['type'],
  type: ['type'],
  select: ['choose'],
  setChecked: ['toggle'],
  click: ['click'],
};

/** Finds the target of a broken locator on today's page, with no model. */
export async function reground(scene: Scene): Promise<Outcome> {
  const { fingerprint, action, signsIn, earlierPages } = scene.subject;
  const asksToSignIn = asksForPassword(scene.snapshot) && !fingerprint?.page?.password && !(signsIn && !fingerprint);
  const elsewhere = fingerprint?.page
    ? (whyAnotherPage(fingerprint.page, scene.snapshot) ??
      whyLeftBehind(fingerprint.page, earlierPages, scene.snapshot))
    : asksToSignIn && 'it asks for a password, and the scenario enters none';
  if (elsewhere) {
    const message = `Nothing is repaired against the wrong page: ${elsewhere}.${asksToSignIn ? ' Has the saved sign-in expired?' : ''}`;
    return { refusal: { verdict: asksToSignIn ? 'environment' : 'probable-bug', message }, candidates: [] };
  }
  const place = await placeOf(scene);
  const gone = place.keys.find(({ anchors }) => anchors.length === 0);
  if (gone)
    return refused(
      `"${describeValue(gone.key.value)}" is not on the page, and no other row or section may stand in for it.`,
    );
  const isControl = fingerprint
    ? fingerprint.use !== undefined
    : !['check', 'remember'].includes(action.kind) || isOfField(action);
  return isControl && !isPresence(action) ? regroundControl(scene, place) : regroundContent(scene, place);
}

async function regroundControl(scene: Scene, place: Place): Promise<Outcome> {
  const { fingerprint, chain, action } = scene.subject;
  const name = ownName(chain);
  const relocation = fingerprint
    ? relocate(fingerprint, scene.snapshot, place.admits)
    : name &&
      relocateByName(scene.mask(scene.reveal(name.value)), USES[action.kind] ?? ANY_USE, scene.snapshot, place.admits);
  const { found, candidates = [], objections = [] } = relocation ?? {};
  const evidence = found && fingerprint && (await confirmed(scene, found));
  if (found && evidence) {
    const outcome = await accept(scene, place, found, 'evidence', evidence);
    if ('repair' in outcome || !chain.some(({ by }) => by === 'nth')) return outcome;
  }
  const last = chain.at(-1);
  const nth = fingerprint && last?.by === 'nth' && relocateNth(fingerprint, scene.snapshot, last.index, place.admits);
  if (nth) return accept(scene, place, nth, 'evidence', nth.evidence);

  const literal = await reread(scene);
  const isNamed = literal && isNamedByStep(scene, literal.node, relocation) && (place.admits?.(literal.node) ?? true);
  const chosen = isNamed ? literal : found;
  const doubt = chosen && doubtByName(scene, place, chosen.node);
  if (doubt)
    return undecided(`${doubt.why} Without the cache, nothing says which one is meant.`, [
      chosen,
      ...(doubt.rivals ?? []).map((node) => ({ node })),
    ]);
  if (isNamed) {
    const outcome = await accept(scene, place, literal, 'step', ["the step's own words name it"]);
    if ('repair' in outcome) return outcome;
  }
  if (found && !fingerprint) return accept(scene, place, found, 'evidence', found.evidence);
  if (found)
    return undecided(
      'A control with other words stands in its place, and no later check would notice if it did something else.',
      [found],
    );
  const ruledOut = objections.map((objection) => ` ${objection}.`).join('');
  const proposals = candidates.map((node) => ({ node }));
  return proposals.length > 0
    ? undecided(`The evidence does not say which control it is now.${ruledOut}`, proposals)
    : refused(`The control is gone.${ruledOut}`);
}

/** The rules settle for a near match where there is no better one. A repair may not. */
function isNamedByStep({ subject }: Scene, node: PageNode, relocation: Relocation | undefined): boolean {
  if (relocation?.veto(node)) return false;
  const said = withParts([subject.step]).flatMap(textsOf);
  const quoted = said.flatMap(quotedIn);
  const isSaid = (name: string): boolean =>
    quoted.some((words) => ['same', 'reworded'].includes(compareWording(words, name))) ||
    (fold(name).length > 2 && fold(said.join(' ').replace(/"[^"]*"|'[^']*'/g, '')).includes(fold(name)));
  const isNameless = !subject.fingerprint && !ownName(subject.chain) && namesOf(node).length === 0;
  return isNameless || namesOf(node).some(isSaid);
}

/**
 * A check, a read, or a gesture at plain text. The step's words have to be true of today's page as they stand, and
 * something must show that the element is the same one: else the expected text might just be found somewhere else.
 */
async function regroundContent(scene: Scene, place: Place): Promise<Outcome> {
  const { action, chain, fingerprint } = scene.subject;
  const isOfText = isPresence(action) && chain[ownStart(chain)]?.by === 'text';
  if (isOfText && place.scope?.chain.length === ownStart(chain))
    return refused('Its row or section is still there, without the expected text.');

  const isRead = ['check', 'remember'].includes(action.kind) && !isPresence(action);
  const found = isRead ? byEvidence(scene, place) : undefined;
  if (found) return accept(scene, place, found, 'evidence', found.evidence);

  const literal = await reread(scene);
  if (!literal || !(place.admits?.(literal.node) ?? true)) {
    const inRecord = isOfText ? await textInRecord(scene, place) : undefined;
    if (inRecord) return inRecord;
    const name = isPresence(action) && ownName(chain);
    const missing = name ? ` "${describeValue(name.value)}" is not where it should be.` : '';
    return refused(`The step is not true of the page as it is now.${missing}`);
  }
  const veto = fingerprint?.use && relocate(fingerprint, scene.snapshot, place.admits).veto(literal.node);
  if (veto) return refused(`${describeNode(literal.node)} is not it: ${veto}.`);
  const evidence = [
    ...place.keys.map(({ key }) => `same row or section ("${describeValue(key.value)}")`),
    ...(ownName(chain) && (!isRead || place.keys.length > 0) && ownStart(chain) === 0 ? ['same words'] : []),
    ...(fingerprint && !fingerprint.use ? evidenceFor(fingerprint, scene.snapshot, literal.node) : []),
  ];
  if (evidence.length > 0)
    return accept(scene, place, literal, 'step', ['the step holds as it is written', ...evidence]);
  return undecided('The step holds of another element, but nothing shows that it is the one that was checked.', [
    literal,
  ]);
}

/** Where a row has become a block that the rules do not take for one, its text must still stand under its caption. */
async function textInRecord(scene: Scene, place: Place): Promise<Outcome | undefined> {
  const { subject, snapshot } = scene;
  const { action, chain, fingerprint } = subject;
  if (!fingerprint || place.keys.length === 0 || action.kind !== 'check' || action.claim.is !== 'visible')
    return undefined;
  for (const node of (await snapshot.nodesOf(chain.slice(ownStart(chain)))).filter(place.admits!)) {
    const evidence = evidenceFor(fingerprint, snapshot, node);
    const proposed = evidence.length > 0 ? await rescoped(scene, place, node) : undefined;
    if (proposed)
      return accept(scene, place, { node, chain: proposed }, 'evidence', ['same row or section', ...evidence]);
  }
  return undefined;
}

function byEvidence({ subject: { fingerprint, chain }, snapshot }: Scene, { keys, admits }: Place): Found | undefined {
  if (!fingerprint || chain.some(({ by }) => by === 'nth')) return undefined;
  if (!ownName(chain) && !fingerprint.rivals) return relocateContent(fingerprint, snapshot, admits);
  return keys.length === 1 ? relocateRecord(fingerprint, snapshot, keys[0]!.anchors) : undefined;
}

function refused(message: string): Outcome {
  return { refusal: { verdict: 'probable-bug', message }, candidates: [] };
}

function undecided(message: string, candidates: Proposal[]): Outcome {
  return { refusal: { verdict: 'ambiguous', message }, candidates };
}
