// With `--resolver model`, literal steps come to the model too. The rules read them as well, and the two must agree.
import { isCheck, targetOf, type Action } from '../../actions/action.js';
import { valuesIn } from '../../actions/texts.js';
import { describeNode } from '../../page/describe.js';
import { contains, type PageNode } from '../../page/node.js';
import { failedFor, type StepError } from '../../support/errors.js';
import { resolveByRules } from '../rules/resolver.js';
import type { Stage, StepContext } from '../stage.js';
import { claimsAbsence } from './ground-check.js';
import { isInVocabulary } from './line.js';
import type { Move } from './move.js';

/** What the rules would do: all of a step's checks, or its first action. Or why they would not. */
export type Witness = { actions: Action[]; failure?: undefined } | { actions?: undefined; failure: StepError };

class Rehearsed extends Error {}

/** Runs the rules up to their first action, and performs nothing. */
export async function rehearse(context: StepContext, stage: Stage): Promise<Witness> {
  const actions: Action[] = [];
  const overrides: Partial<Stage> = {
    async perform(action) {
      actions.push(action);
      if (!isCheck(action)) throw new Rehearsed();
    },
    choose: async () => undefined,
  };
  const rehearsal = new Proxy(stage, {
    get(real, key: keyof Stage) {
      const member = overrides[key] ?? real[key];
      return typeof member === 'function' ? member.bind(real) : member;
    },
  });
  try {
    await resolveByRules(context, rehearsal);
  } catch (error) {
    if (failedFor(error, 'false', 'ambiguous', 'not-found', 'not-understood')) return { failure: error };
    if (!(error instanceof Rehearsed)) throw error;
  }
  return { actions };
}

/** Whether a model has a line for it. Tabs, dialogs, downloads and the like are the rules' alone. */
export function isExpressible([first]: readonly Action[]): boolean {
  if (!first || !isInVocabulary(first) || first.ifShown) return false;
  return first.kind !== 'check' || !['number', 'sorted', 'before'].includes(first.claim.is);
}

/** How the model's move differs from the rules' action, if it does. */
export async function disagreement(move: Move, expected: Action, { reveal }: StepContext): Promise<string | undefined> {
  const { action, node, page } = move;
  if (
    operationOf(action) !== operationOf(expected) &&
    !(action.kind === 'click' && node?.use === 'toggle' && expected.kind === 'setChecked')
  ) {
    return 'That is not the operation that the step describes.';
  }
  const said = (each: Action): string[] =>
    valuesIn({ ...each, target: undefined, to: undefined }).map((value) => reveal(value));
  if (action.kind === 'goto' || action.kind === 'checkPage') {
    const tail = (text = ''): string => text.replace(/^\w+:\/\/[^/]+/, '').replace(/^\/|\/$/g, '');
    return tail(said(action)[0]) === tail(said(expected)[0]) ? undefined : "That is not the step's address or title.";
  }
  if (!isCheck(action) && action.kind !== 'click' && said(action).join('\n') !== said(expected).join('\n'))
    return "That is not the step's value.";
  const target = targetOf(expected);
  if (!node || !target || (expected.kind === 'check' && expected.claim.is === 'visible')) return undefined;
  const isSame = (other: PageNode): boolean =>
    other === node ||
    other.labelNode === node ||
    node.labelNode === other ||
    contains(other, node) ||
    (contains(node, other) && node.use !== undefined);
  const meant = await page.nodesOf(target);
  return meant.length === 0 || meant.some(isSame) ? undefined : `The step does not name ${describeNode(node)}.`;
}

function operationOf(action: Action): string {
  const not = 'negated' in action && action.negated ? 'not ' : '';
  switch (action.kind) {
    case 'check':
      if (claimsAbsence(action) || (not && action.claim.is === 'text')) return 'absence';
      return not + ({ visible: 'text', option: 'value', empty: 'value' }[action.claim.is as string] ?? action.claim.is);
    case 'checkPage':
      return not + (action.subject === 'title' ? 'title' : 'url');
    case 'click':
      return `click ${action.count} ${action.button}`;
    case 'press':
      return `press ${action.key.toLowerCase()}`;
    case 'setChecked':
      return `checked ${action.checked}`;
    case 'history':
      return action.move;
    default:
      return action.kind === 'type' ? 'fill' : action.kind;
  }
}
