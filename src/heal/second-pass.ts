import type { Context } from '../compile/project.js';
import { resetApp } from '../runner/reset.js';
import type { Runner } from '../runner/runner.js';
import { plural } from '../support/text.js';
import type { Case } from './keep.js';
import type { HealedScenario } from './result.js';
import type { HealSpec } from './specs.js';
import { errorOf, markFailed } from './verdict.js';
import type { Written } from './write.js';

interface Means extends Context {
  runner: Runner;
  workers: number;
  mask(text: string): string;
  tell(scenario: HealedScenario): void;
}

const USED_UP =
  'The repair is kept. If the first pass used up its data, restore the app between passes with --reset CMD.';
const FLAKY = 'It failed, and then passed unchanged: it is flaky.';

/** Replays, as ordinary tests, the repaired scenarios to prove them, and the failed ones to see whether they are flaky. */
export async function secondPass(cases: readonly Case[], written: Map<HealSpec, Written>, means: Means): Promise<void> {
  const { settings, env, observer, signal, runner, workers, mask, tell } = means;
  const mayBeFlaky = ({ verdict, repairs }: HealedScenario): boolean =>
    (verdict === 'probable-bug' || verdict === 'ambiguous') && repairs.length === 0;
  const again = cases.filter(({ scenario }) => scenario.verdict === 'repaired' || mayBeFlaky(scenario));
  if (again.length === 0) return;
  observer.announce?.(
    `Proof: replaying ${plural(again.length, 'repaired or failed scenario')}. This second pass acts on the app again.`,
  );
  await resetApp(settings, env, mask);
  const specs = [...new Set(again.map(({ trial }) => trial.spec))].map((spec) => ({
    path: spec.runs.path,
    source: written.get(spec)?.runs ?? spec.runs.text,
    only: again.filter(({ trial }) => trial.spec === spec).map(({ trial }) => trial.outcome.title),
  }));
  const outcomes = await runner.run({ specs, workers, mask, signal });

  const byTest = new Map(outcomes.map((outcome) => [`${outcome.spec}\n${outcome.title}`, outcome]));
  for (const { trial, scenario } of again) {
    const outcome = byTest.get(`${trial.outcome.spec}\n${trial.outcome.title}`);
    if (!outcome || outcome.status === 'interrupted') continue;
    const passed = outcome.status === outcome.expectedStatus;
    if (scenario.verdict === 'repaired' && !passed) {
      const { message, at } = errorOf({ ...trial, outcome });
      const failure = {
        reason: 'replay' as const,
        message: `It passed with its repair, but not on replay: ${message}`,
        hint: settings.reset ? undefined : USED_UP,
      };
      tell(markFailed(scenario, 'repaired', failure, at));
    } else if (scenario.verdict !== 'repaired' && passed) {
      for (const step of scenario.steps) Object.assign(step, { status: 'passed', by: 'cache', failure: undefined });
      Object.assign(scenario, { status: 'passed', verdict: 'flaky', warnings: [FLAKY] });
      tell(scenario);
    }
  }
}
