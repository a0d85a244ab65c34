import type { Chain } from '../../actions/locator.js';
import type { PageElement } from '../tree/element.js';
import { describeOne } from './descriptions.js';
import { isVisibleToPlaywright } from './query.js';
import { SURCHARGE, type Description } from './ranking.js';

/** A locator that, by the snapshot, matches its targets and nothing else. */
export interface Plan {
  chain: Chain;
  cost: number;
  vague: boolean;
  scope?: { element: PageElement; plan: Plan };
}

/** Where every locator starts: a frame's document, or the scope that a step named. */
export interface Base {
  element: PageElement;
  chain: Chain;
  named: boolean;
}

/** Finds the cheapest locator on the snapshot alone, scoping by ancestors where a description fits others too. */
export class Planner {
  readonly #candidates: PageElement[];
  readonly #scopes = new Map<PageElement, Plan | undefined>();
  readonly #refuted = new Set<string>();

  constructor(
    private readonly base: Base,
    /** Elements whose text must not appear in the locator. */
    private readonly avoid: readonly PageElement[],
  ) {
    const { element, named } = base;
    this.#candidates = [...(named ? [] : [element]), ...element.descendants].filter(
      ({ frame }) => frame === element.frame,
    );
  }

  best(targets: readonly PageElement[], descriptions: readonly Description[]): Plan | undefined {
    const wanted = new Set(targets);
    let best: Plan | undefined;
    for (const description of descriptions) {
      if (best && best.cost <= description.cost) break;
      const rivals = this.#candidates.filter((element) => !wanted.has(element) && description.test(element));
      const shown = rivals.filter(isVisibleToPlaywright);
      const plans = this.#plans(targets, description, rivals);
      if (shown.length < rivals.length && targets.every(isVisibleToPlaywright)) {
        const chain: Chain = [...description.chain, { by: 'filter', visible: true }];
        plans.push(
          ...this.#plans(targets, { ...description, chain, cost: description.cost + SURCHARGE.visibleOnly }, shown),
        );
      }
      for (const plan of plans) {
        if ((!best || plan.cost < best.cost) && !this.#refuted.has(JSON.stringify(plan.chain))) best = plan;
      }
    }
    return best;
  }

  /** The live page disagreed with the forecast for this chain. */
  refute(chain: Chain): void {
    this.#refuted.add(JSON.stringify(chain));
    this.#scopes.clear();
  }

  #plans(targets: readonly PageElement[], description: Description, rivals: PageElement[]): Plan[] {
    const { chain, cost, under, vague = false } = description;
    const { base } = this;
    const plans: Plan[] = [];
    if (rivals.length === 0 && (!under || (under === base.element && base.named))) {
      const isLuck = vague && !base.named;
      plans.push({ chain: [...base.chain, ...chain], cost: cost + (isLuck ? SURCHARGE.vague : 0), vague: isLuck });
      if (!isLuck) return plans;
    }
    for (const element of scopesOf(targets[0]!, base.element)) {
      if (rivals.some((rival) => rival !== element && element.holds(rival))) break;
      if ((under && under !== element) || !targets.every((target) => target !== element && element.holds(target)))
        continue;
      const plan = this.#scope(element);
      if (!plan) continue;
      const isLuck = vague && (plan.vague || /^(main|body)$/.test(element.tag));
      const surcharge = SURCHARGE.scope + plan.cost * SURCHARGE.scopeShare + (isLuck ? SURCHARGE.vague : 0);
      plans.push({ chain: [...plan.chain, ...chain], cost: cost + surcharge, vague: isLuck, scope: { element, plan } });
    }
    return plans;
  }

  #scope(element: PageElement): Plan | undefined {
    if (!this.#scopes.has(element))
      this.#scopes.set(element, this.best([element], describeOne(element, this.avoid, 'scope')));
    return this.#scopes.get(element);
  }
}

/** The ancestors below `top` from which a locator reaches the element, nearest first. */
export function scopesOf(element: PageElement, top?: PageElement): PageElement[] {
  const scopes: PageElement[] = [];
  for (let outer = domParent(element); outer && outer !== top; outer = domParent(outer)) scopes.push(outer);
  return scopes;
}

/** Slotted content is shown inside a shadow root, but belongs to its host. */
function domParent({ parent, facts, frame }: PageElement): PageElement | undefined {
  if (parent?.frame !== frame) return undefined;
  return facts.slotted ? parent.closest((outer) => outer.facts.host === facts.host) : parent;
}
