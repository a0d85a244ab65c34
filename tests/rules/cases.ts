import { expect, test } from 'vitest';
import type { Step } from '../../src/features/scenario.js';
import type { Route } from '../support/site.js';
import { runSteps } from '../support/live.js';

export interface Case {
  name: string;
  /** Handlers in the page call `did(…)`, which is the test's own evidence of what happened. */
  page: string | Record<string, Route>;
  steps: (string | Partial<Step>)[];
  /** What the page must have recorded, live and on replay. */
  did?: unknown[];
  /** The last step must fail for this reason, and no earlier one. */
  fails?: string;
  says?: RegExp;
  code?: RegExp;
  /** The page after a regression, on which the compiled lines must fail. */
  redOn?: string | string[];
  /** Where the outcome must not depend on a short timeout. */
  timeout?: number;
  redTimeout?: number;
}

const RECORDER = '<script>window.log = []; function did(what) { log.push(what); }</script>';
const withRecorder = (page: Case['page']) =>
  Object.fromEntries(
    Object.entries(typeof page === 'string' ? { '/': page } : page).map(([path, route]) => [
      path,
      typeof route === 'string' ? RECORDER + route : route,
    ]),
  );

export function testCases(cases: Case[]) {
  for (const { name, page, steps, did, fails, says, code, redOn, timeout, redTimeout = 400 } of cases) {
    test(name, async () => {
      const run = await runSteps(withRecorder(page), steps, {
        settings: { timeout: timeout ?? (fails ? 1000 : 5000) },
      });
      const failed = run.results.find(({ status }) => status === 'failed');
      const failure = failed && `${failed.step.text}: ${JSON.stringify(failed.failure)}`;
      if (fails) {
        expect(failed, failure ?? run.code).toBe(run.results.at(-1));
        expect(failed!.failure!.reason, failure).toBe(fails);
      } else expect(failure, failure).toBeUndefined();
      if (says) expect(failure).toMatch(says);
      if (code) expect(run.code).toMatch(code);
      if (did) expect(await run.page.evaluate('log'), run.code).toEqual(did);
      if (fails) return;
      const replayed = await run.replay();
      if (did) expect(await replayed.evaluate('log'), run.code).toEqual(did);
      run.settings.timeout = redTimeout;
      for (const regressed of [redOn ?? []].flat()) {
        run.site.routes['/'] = RECORDER + regressed;
        await expect(run.replay(), run.code).rejects.toThrow();
      }
    });
  }
}
