import { withLock } from '../compile/compile.js';
import type { Context } from '../compile/project.js';
import { Runner } from '../runner/runner.js';
import type { HealOutcome } from './result.js';

/** Repairs these specs, or all of them. `paths` may also name their features. */
export function healProject(paths: readonly string[], context: Context): Promise<HealOutcome> {
  return withLock(context, async () => {
    // Playwright takes a second to start, in which the rest of heal is loaded.
    const [runner, { healSpecs }] = await Promise.all([
      Runner.open(context.settings, context.env),
      import('./heal-specs.js'),
    ]);
    try {
      return await healSpecs(paths, context, runner);
    } finally {
      await runner.close();
    }
  });
}
