import type { Page } from '@playwright/test';
import { toLocator } from '../../actions/execute.js';
import type { Chain } from '../../actions/locator.js';
import { StepError } from '../../support/errors.js';
import { describeNode } from '../describe.js';
import { REGISTRY_KEY, type Registry } from '../facts.js';
import type { LiveSnapshot, Located, LocateOptions } from '../live-snapshot.js';
import type { PageNode, Snapshot } from '../node.js';
import { elementOf, type PageElement } from '../tree/element.js';
import type { CaptureOptions } from '../tree/tree.js';
import { describeKeyed, describeKind, describeOne } from './descriptions.js';
import { Planner, scopesOf, type Base, type Plan } from './plan.js';
import type { Description } from './ranking.js';

const PROOFS_TRIED = 12;
export const PAGE_CHANGED = /context was destroyed|navigat|Cannot find context|detached|Failed to find frame/i;

export function identityOf(token: string | undefined, serial: number | undefined): string {
  return `${token} ${serial}`;
}

/** Builds locators on a snapshot and proves them on its page. `known` has the snapshot's elements by identity. */
export function createLocating(
  page: Page,
  known: Map<string, PageElement>,
  options: CaptureOptions,
): Omit<LiveSnapshot, keyof Snapshot> {
  /** Undefined stands for an element that has appeared since the snapshot. */
  async function matchesOf(chain: Chain): Promise<(PageElement | undefined)[]> {
    try {
      const { token, serials } = await toLocator(page, chain, options.reveal).evaluateAll(identify, REGISTRY_KEY);
      return serials.map((serial) => known.get(identityOf(token, serial)));
    } catch (error) {
      if (error instanceof Error && PAGE_CHANGED.test(error.message) && !page.isClosed()) return [];
      throw error;
    }
  }

  /** A page that redraws replaces elements by their like, so a newcomer may stand in for a target. */
  async function holds(chain: Chain, targets: readonly PageElement[]): Promise<boolean> {
    const [matches, wanted] = [await matchesOf(chain), new Set(targets)];
    return matches.length === targets.length && matches.every((match) => !match || wanted.has(match));
  }

  /** The outermost part of a failed plan that fails. */
  async function culpritOf({ chain, scope }: Plan): Promise<Chain> {
    return scope && !(await holds(scope.plan.chain, [scope.element])) ? culpritOf(scope.plan) : chain;
  }

  async function prove(targets: readonly PageElement[], descriptions: Description[], planner: Planner): Promise<Chain> {
    let tried = 0;
    for (let plan; tried < PROOFS_TRIED && (plan = planner.best(targets, descriptions)); tried++) {
      if (await holds(plan.chain, targets)) return plan.chain;
      planner.refute(await culpritOf(plan));
    }
    const what = describeNode(targets[0]!);
    if (tried > 0) throw new StepError('not-found', `The page changed while looking for ${what}.`);
    const subject = targets.length > 1 ? `these ${targets.length} elements, such as ${what},` : what;
    throw new StepError('ambiguous', `Only a position tells ${subject} from others.`, {
      hint: 'Name the position in the step, such as "the second", or give it a label or a test id.',
    });
  }

  async function baseOf(element: PageElement, within: Located | undefined): Promise<Base> {
    const scope = within && elementOf(within.node);
    if (scope && scopesOf(element).includes(scope)) return { element: scope, chain: within.chain, named: true };
    return { element: scopesOf(element).at(-1) ?? element, chain: await frameOf(element, within), named: false };
  }

  async function frameOf(node: PageNode, within?: Located): Promise<Chain> {
    const { owner } = elementOf(node).frame;
    return owner ? [...(await locate(owner, { within })).chain, { by: 'frame' }] : [];
  }

  async function locate(node: PageNode, { within, key, notByText }: LocateOptions = {}): Promise<Located> {
    if (within?.node === node) return within;
    const element = elementOf(node);
    const avoid = notByText ? [element] : [];
    const keyed = key ? describeKeyed(element, key) : [];
    // A key outside the element, such as a heading further up, cannot be part of its locator.
    const descriptions =
      keyed.length > 0 || (key && element.holds(elementOf(key.node))) ? keyed : describeOne(element, avoid);
    return { node, chain: await prove([element], descriptions, new Planner(await baseOf(element, within), avoid)) };
  }

  return {
    locate,
    frameOf: (node) => frameOf(node),
    async locateAll(nodes, { within, notByText = false } = {}) {
      const elements = [...new Set(nodes)].map(elementOf);
      if (elements.length === 0) throw new StepError('not-found', 'There is nothing of that kind on the page.');
      const planner = new Planner(await baseOf(elements[0]!, within), elements);
      return prove(elements, describeKind(elements, notByText), planner);
    },
    async nodesOf(chain) {
      return (await matchesOf(chain)).filter((match): match is PageElement => match !== undefined && match.id >= 0);
    },
  };
}

function identify(elements: Element[], key: string): { token?: string; serials: (number | undefined)[] } {
  const registry = (window as unknown as Record<symbol, Registry | undefined>)[Symbol.for(key)];
  return { token: registry?.token, serials: elements.map((element) => registry?.serials.get(element)) };
}
