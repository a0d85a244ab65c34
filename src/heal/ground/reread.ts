import { isDeepStrictEqual } from 'node:util';
import type { Action } from '../../actions/action.js';
import { toLocator } from '../../actions/execute.js';
import { valuesIn } from '../../actions/texts.js';
import { resolveByRules } from '../../resolve/rules/resolver.js';
import type { Stage, StepContext } from '../../resolve/stage.js';
import { valueOf } from '../../steps/values.js';
import { StepError } from '../../support/errors.js';
import { chainAt, withChain } from '../boundary.js';
import type { Proposal, Scene } from './scene.js';

/** What the rules would do for the step on today's page, as far as they get. Nothing is performed. */
export async function rehearse(scene: Scene): Promise<Action[]> {
  const { step } = scene.subject;
  const performed: Action[] = [];
  for (const part of step.parts ?? [step]) {
    await resolveByRules(contextFor(scene, part), stageFor(scene, performed)).catch((error: unknown) => {
      if (!(error instanceof StepError)) throw error;
    });
  }
  return performed;
}

/** The element that the rules would pick today for the broken action. */
export async function reread(scene: Scene): Promise<Proposal | undefined> {
  const { action, slot } = scene.subject;
  const performed = await rehearse(scene);
  const [match, second] = performed.filter((other) => isDeepStrictEqual(gistOf(other, scene), gistOf(action, scene)));
  const chain = match && !second ? chainAt(match, slot) : undefined;
  const nodes = chain ? await scene.snapshot.nodesOf(chain) : [];
  const node = nodes.find(({ visibility }) => visibility === 'visible') ?? nodes[0];
  return node && { node, chain };
}

/** What an action does, apart from where. */
function gistOf(action: Action, { subject: { slot }, reveal }: Scene): unknown {
  if (!chainAt(action, slot)) return undefined;
  const { causes: _causes, ifShown: _ifShown, ...own } = withChain(withChain(action, slot, []), 'target', []);
  const claim = action.kind === 'check' ? [action.claim.is, action.negated ?? false] : [];
  return [action.kind === 'type' ? 'fill' : action.kind, ...claim, ...valuesIn(own).map(reveal)];
}

function contextFor(
  { subject, settings, data, variables, reveal, mask }: Scene,
  step: StepContext['step'],
): StepContext {
  const value: StepContext['value'] = (words) => valueOf(words, { variables, data });
  return {
    step,
    earlier: [],
    language: subject.language,
    settings,
    data,
    variables,
    value,
    reveal,
    mask,
    askModel: undefined,
    runStep: refuse,
  };
}

function stageFor({ page, snapshot, reveal }: Scene, performed: Action[]): Stage {
  const nothing = async (): Promise<undefined> => undefined;
  const isShown = async (check: Action): Promise<boolean> =>
    check.kind === 'check' &&
    check.claim.is === 'visible' &&
    (await toLocator(page, check.target, reveal).filter({ visible: true }).count()) > 0 !== Boolean(check.negated);
  return {
    page,
    performed,
    dialog: undefined,
    baseUrl: undefined,
    look: async () => snapshot,
    perform: async (action) => void performed.push(action),
    holds: isShown,
    hasHeld: isShown,
    explore: refuse,
    tabs: refuse,
    lookAgain: nothing,
    choose: nothing,
    before: () => undefined,
    unmet: () => undefined,
    renew() {},
    warn() {},
    note() {},
  };
}

async function refuse(): Promise<never> {
  throw new StepError('not-understood', 'While healing, the rules may only look at the page.');
}
