import { hashOf } from '../cache/store.js';
import type { PlannedFeature } from '../compile/project.js';
import type { Settings } from '../config/settings.js';
import { isForeign } from '../config/targets.js';
import type { Reported } from '../report/outcome.js';
import { absolutePath, readTextIfExists } from '../support/files.js';
import { LIMITS } from '../support/limits.js';

/** The text of a feature's spec, if it differs from what was generated and is one that Playwright's runner runs. */
export function editedSpecOf({ root, target }: Settings, { cached }: PlannedFeature): string | undefined {
  if (!cached || isForeign(target) || cached.target !== target) return undefined;
  const text = readTextIfExists(absolutePath(root, cached.spec), cached.spec, LIMITS.generatedBytes);
  return text === undefined || hashOf(text) === cached.specHash ? undefined : text;
}

/** For a spec that was edited by hand, the way to each step's lines as they really are. */
export async function editedCodeOf(
  settings: Settings,
  planned: PlannedFeature,
): Promise<((result: Reported) => (string[] | undefined)[]) | undefined> {
  const text = editedSpecOf(settings, planned);
  if (text === undefined) return undefined;
  const { tests } = (await import('../heal/spec/outline.js')).outlineOf(text, planned.cached!.spec);
  return ({ scenario, steps }) => {
    const written = [...(tests.find(({ title }) => title === scenario.title)?.steps ?? [])];
    return steps.map(({ step }) => {
      const place = written.findIndex(({ title }) => title === step.keyword + step.text);
      return place < 0 ? [] : written.splice(place, 1)[0]!.code;
    });
  };
}
