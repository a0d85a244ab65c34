// The guard refuses a line that can be seen to leave the app. Scripts, redirects and frames lead away unseen.
import type { Route } from '@playwright/test';
import { isCheck } from '../../../actions/action.js';
import { secretsIn } from '../../../actions/texts.js';
import type { PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import { allowedOrigins } from '../../guard/reach.js';
import { closest } from '../../rules/match/tree.js';
import type { Stage, StepContext } from '../../stage.js';
import { refuse, type Move } from '../move.js';

/** Keeps a model's actions on the allowed origins, and on the one where an earlier step left the page. */
export class Fence {
  private readonly origins: Set<string>;

  constructor(
    context: StepContext,
    private readonly stage: Stage,
  ) {
    this.origins = allowedOrigins({ ...context, author: 'model', readings: [], baseUrl: stage.baseUrl });
    this.origins.add(new URL(stage.page.url()).origin);
  }

  /** Refuses to type a secret into a frame or a form that belongs to someone else. */
  admit({ action, node, page }: Move): void {
    if (!node || isCheck(action) || secretsIn({ ...action, target: undefined }).length === 0) return;
    const addressOf = ({ tag, attributes }: PageNode): string | undefined =>
      tag === 'form' ? attributes.action : tag.endsWith('frame') ? attributes.src : undefined;
    const foreign = closest(node, (outer) => this.isElsewhere(URL.parse(addressOf(outer) ?? '', page.url)));
    if (foreign) refuse(`That field is in a ${foreign.tag} of an origin that is not allowed, so it gets no secret.`);
  }

  /** Runs an action while navigations to other origins are blocked. */
  async around(act: () => Promise<void>): Promise<void> {
    const browser = this.stage.page.context();
    const escapes: string[] = [];
    const isElsewhere = (url: URL): boolean => this.isElsewhere(url);
    const block = (route: Route): Promise<void> => {
      if (!opensPage(route)) return route.fallback();
      escapes.push(route.request().url());
      return route.abort('aborted');
    };
    await browser.route(isElsewhere, block);
    try {
      await act();
      if (!this.stage.dialog) await this.stage.look();
    } finally {
      const lifted = browser.unroute(isElsewhere, block).catch(() => {});
      // An open dialog holds up every request to its page.
      if (!this.stage.dialog) await lifted;
    }
    // A server's redirect cannot be intercepted, only noticed.
    const escape = [...escapes, this.stage.page.url()].map((url) => new URL(url)).find(isElsewhere);
    if (!escape) return;
    throw new StepError(
      'not-understood',
      `The model's action led to ${escape.origin}, which is not an allowed origin.`,
      {
        hint: 'If the test is meant to go there, add it to allowedOrigins in the config file.',
      },
    );
  }

  private isElsewhere(url: URL | null): boolean {
    return url !== null && url.protocol.startsWith('http') && !this.origins.has(url.origin);
  }
}

function opensPage(route: Route): boolean {
  const request = route.request();
  try {
    return request.isNavigationRequest() && !request.frame().parentFrame();
  } catch {
    return true; // A new tab has no frame yet.
  }
}
