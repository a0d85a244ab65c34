import { openRunner } from '../compile/means.js';
import type { Project } from '../compile/project.js';
import { standInOf } from '../config/targets.js';
import { healSpecs } from '../heal/heal-specs.js';
import type { HealOutcome } from '../heal/result.js';
import type { Recording } from '../runner/job.js';
import type { TestOutcome } from '../runner/protocol.js';
import { judge } from './judge.js';
import type { Unchanged } from './replay.js';
import { keyOf, type Executed } from './result.js';

/** As `replay`, but a broken locator is repaired where it breaks, so that no scenario has to fail first. */
export async function replayHealing(
  project: Project,
  features: Unchanged[],
  onResult: (result: Executed) => void,
): Promise<HealOutcome> {
  const cached = new Map(
    features.flatMap(({ scenarios }) => scenarios).map((each) => [keyOf(each.spec, each.scenario.title), each]),
  );
  const byPath = new Map(features.map(({ files }) => [standInOf(files.specPath) ?? files.specPath, files]));
  const latest = new Map<string, TestOutcome>();
  const proofs = project.recording!;
  const recording: Recording = {
    orders: proofs.orders,
    onNoFfmpeg: () => proofs.onNoFfmpeg(),
    collect(test) {
      const files = byPath.get(test.spec)!;
      latest.set(keyOf(files.specPath, test.title), test);
      proofs.collect({ ...test, spec: files.runnablePath });
    },
  };
  // This shard's files and the tagged scenarios are chosen already.
  const context = { ...project, recording, settings: { ...project.settings, shard: undefined, tags: undefined } };
  const runner = await openRunner(context);
  try {
    const specs = features.map(({ files }) => files.specPath);
    const outcome = await healSpecs(specs, context, runner, (spec, title) => cached.has(keyOf(spec, title)));
    const healed = new Map(outcome.scenarios.map((each) => [keyOf(each.spec, each.scenario.title), each]));
    for (const [key, scenario] of cached) {
      const [result, test] = [healed.get(key), latest.get(key)];
      // Heal asks only whether a test did as expected. One that is skipped or lacks a step is not green for that.
      const plain = test && test.status === test.expectedStatus ? judge(scenario, test) : undefined;
      const isFalseGreen = plain && (plain.isSkipped || plain.status === 'failed') && result?.status !== 'failed';
      if (isFalseGreen || result) onResult(isFalseGreen ? plain : result!);
    }
    return outcome;
  } finally {
    await runner.close();
  }
}
