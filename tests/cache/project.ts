import type { Action } from '../../src/actions/action.js';
import type { CachedFeature } from '../../src/cache/format.js';
import { CacheJudge } from '../../src/cache/judge.js';
import { parseCache, printCache } from '../../src/cache/store.js';
import { defaultSettings } from '../../src/config/load.js';
import type { Settings } from '../../src/config/settings.js';
import { readGherkin } from '../../src/features/gherkin.js';
import type { Step } from '../../src/features/scenario.js';
import { likelySecrets } from '../../src/secrets/literals.js';
import { openSecrets } from '../../src/secrets/open.js';
import type { StepResult } from '../../src/steps/result.js';
import { folderWith } from '../support/folder.js';

export interface Run {
  env?: Record<string, string>;
  settings?: Partial<Settings>;
  data?: Record<string, string>;
  /** What steps compile to, by their text. Any other clicks an element named after it. */
  actions?: Record<string, Action[]>;
}

/** `lines` are those of a feature, joined by semicolons. */
export function judged(lines: string, cache: CachedFeature | undefined, run: Run = {}) {
  const root = folderWith();
  const secrets = openSecrets(root, run.env ?? {});
  const judge = new CacheJudge({
    settings: { ...defaultSettings(root), ...run.settings },
    secrets,
    data: run.data ?? {},
  });
  const { scenarios } = readGherkin(`Feature: F\n${lines.replaceAll(';', '\n')}`, 'a.feature');
  return { judge, secrets, judgements: judge.judge(scenarios, cache) };
}

/** The cache after a compile in which a step that says "fails" fails, as it is read back from its text. */
export function compiled(lines: string, run: Run = {}, cache?: CachedFeature): CachedFeature {
  const { judge, secrets, judgements } = judged(lines, cache, run);
  const scenarios = judgements.map((judgement) => {
    const { steps, ...scenario } = judgement.scenario;
    const failing = steps.findIndex(({ text }) => text.includes('fails'));
    const resultOf = (step: Step, index: number): StepResult => {
      for (const { value, name } of likelySecrets(step))
        step = { ...step, text: step.text.replace(`"${value}"`, `"\${${secrets.adopt(value, name)}}"`) };
      const status = failing < 0 || index < failing ? 'passed' : index === failing ? 'failed' : 'skipped';
      const click: Action = { kind: 'click', target: [{ by: 'testId', id: secrets.mask(step.text) }] };
      const actions = status === 'passed' ? (run.actions?.[step.text] ?? [click]) : [];
      return {
        step,
        status,
        by: 'rules',
        actions,
        evidence: actions.map(() => null),
        warnings: [],
        notes: [],
        ms: Math.random(),
      };
    };
    return judge.entryFor(
      { scenario, status: failing < 0 ? 'passed' : 'failed', steps: steps.map(resultOf), warnings: [] },
      judgement,
    );
  });
  return parseCache(printCache({ file: 'a.feature', name: 'F', spec: 'a.spec.ts', target: 'ts', scenarios }), 'a.json');
}
