import { readFileSync } from 'node:fs';
import { targetOf } from '../../actions/action.js';
import { printChain } from '../../actions/print.js';
import { neighboursOf } from '../../evidence/traits.js';
import type { AskModel } from '../../models/model.js';
import { describeNode } from '../../page/describe.js';
import { failedFor, type Candidate } from '../../support/errors.js';
import { isOfField } from '../boundary.js';
import type { Finding } from '../protocol.js';
import { accept } from './accept.js';
import { placeOf } from './place.js';
import type { Outcome, Proposal, Scene } from './scene.js';

export interface Advisers {
  askModel: AskModel | undefined;
  choose: ((question: string, candidates: Candidate[]) => Promise<number | undefined>) | undefined;
}

const PROMPT = new URL('../../../templates/prompts/heal.md', import.meta.url);

/** Where the evidence is not decisive, lets the model and then the user choose among what no veto has ruled out. */
export async function consult(scene: Scene, outcome: Outcome, { askModel, choose }: Advisers): Promise<Finding> {
  if ('repair' in outcome) return outcome.repair;
  const { step, action } = scene.subject;
  const candidates = outcome.candidates.map(({ node }) => ({ description: describeNode(node) }));
  if (candidates.length === 0) return { ...outcome.refusal, candidates };

  // A model that is shown where the expected text now stands would only be asked to agree.
  const mayAskModel = askModel && (action.kind !== 'check' || isOfField(action));
  const byModel = mayAskModel ? await chooseByModel(scene, outcome.candidates, askModel) : undefined;
  const index = byModel
    ? undefined
    : await choose?.(scene.mask(`Which element does "${step.text}" mean now?`), candidates);
  const chosen = byModel ?? outcome.candidates[index ?? -1];
  if (!chosen) return { ...outcome.refusal, candidates };
  const by = byModel ? 'model' : 'user';
  const accepted = await accept(scene, await placeOf(scene), chosen, by, [
    `chosen by the ${by} among ${candidates.length} that no veto rules out`,
  ]);
  return 'repair' in accepted ? accepted.repair : { ...accepted.refusal, candidates };
}

async function chooseByModel(scene: Scene, proposals: Proposal[], askModel: AskModel): Promise<Proposal | undefined> {
  const answers = [...proposals.keys()].map((index) => `"${index + 1}"`);
  const { text } = await askModel({
    purpose: 'heal',
    system: readFileSync(PROMPT, 'utf8'),
    user: scene.mask(questionOf(scene, proposals)),
    maxTokens: 100,
    shape: { grammar: `root ::= ${[...answers, '"none"'].join(' | ')}` },
  });
  if (!text.includes('page.')) return proposals[Number(/^\W*(\d+)\W*$/.exec(text)?.[1]) - 1];
  // Of a line of Playwright only the element counts, and only if it is a candidate.
  const { parseLine } = await import('../../actions/parse.js');
  try {
    const [node, other] = await scene.snapshot.nodesOf(targetOf(parseLine(text)) ?? []);
    return other ? undefined : proposals.find((proposal) => proposal.node === node);
  } catch (error) {
    if (failedFor(error, 'not-understood')) return undefined;
    throw error;
  }
}

function questionOf({ subject: { step, chain, fingerprint }, snapshot }: Scene, proposals: Proposal[]): string {
  const between = (before = '', after = ''): string => `after "${before}", before "${after}"`;
  const listed = proposals.map(({ node }, index) => {
    const [before, after] = [neighboursOf(snapshot, node, -1), neighboursOf(snapshot, node, 1)];
    return `${index + 1}. ${describeNode(node)}, ${between(before.join(' | '), after.join(' | '))}`;
  });
  return [
    `Step: ${step.text}`,
    `Broken locator: ${printChain(chain)}`,
    ...(fingerprint
      ? [`It was: ${fingerprint.role} "${fingerprint.name ?? ''}", ${between(fingerprint.before, fingerprint.after)}`]
      : []),
    'Candidates:',
    ...listed,
  ].join('\n');
}
