import type { Models } from '../models/model.js';
import type { TestOutcome } from '../runner/protocol.js';
import type { Runner } from '../runner/runner.js';
import type { Finding, HealHost, Repair, Visit, WorkerSetup } from './protocol.js';
import type { Site, SpecTest } from './spec/outline.js';
import { instrument } from './spec/rewrite.js';
import type { HealSpec } from './specs.js';
import { originOf, type Origin } from './subject.js';

/** A locator that broke, and what came of it. */
export interface Incident {
  site: Site;
  origin: Origin | undefined;
  finding: Finding;
}

export type Repaired = Incident & { finding: Repair; origin: Origin };

/** One test's run with its repairs in flight. */
export interface Trial {
  spec: HealSpec;
  /** Undefined for a test that is made by code. */
  test: SpecTest | undefined;
  outcome: TestOutcome;
  incidents: Incident[];
}

export interface Selection {
  spec: HealSpec;
  /** The titles to run. Undefined runs all. */
  only: string[] | undefined;
}

export interface PassOptions {
  setup: WorkerSetup;
  models: Models | undefined;
  choose: HealHost['choose'] | undefined;
  mask(text: string): string;
  workers: number;
  signal: AbortSignal | undefined;
  onTrial(trial: Trial): void;
}

export const accountOf = (spec: string, title: string): string => `${spec}\n${title}`;

/** Runs the specs once, in the user's own Playwright, with every locator under watch. */
export async function runPass(runner: Runner, selections: readonly Selection[], options: PassOptions): Promise<void> {
  if (selections.length === 0) return;
  const specs = new Map(selections.map(({ spec }) => [spec.runs.path, spec]));
  const siteOf = ({ spec, site }: Visit): Site => specs.get(spec)!.outline.sites[site]!;
  const origins = new Map<Site, Origin>();
  const incidents = new Map<string, Incident[]>();

  const host: HealHost = {
    setup: () => options.setup,
    async subjectOf(visit) {
      const origin = await originOf(specs.get(visit.spec)!, siteOf(visit));
      if ('verdict' in origin) return origin;
      origins.set(siteOf(visit), origin);
      return origin.subject;
    },
    note(visit, finding) {
      const [account, site] = [accountOf(visit.spec, visit.test), siteOf(visit)];
      incidents.set(account, [...(incidents.get(account) ?? []), { site, origin: origins.get(site), finding }]);
    },
    askModel: (visit, request) => options.models!.ask(request, accountOf(visit.spec, visit.test)),
    choose: (question, candidates) => options.choose!(question, candidates),
  };
  await runner.run({
    specs: selections.map(({ spec: { runs, outline }, only }) => ({
      path: runs.path,
      source: instrument(runs.text, runs.path, outline),
      only,
    })),
    worker: new URL('./live/worker.js', import.meta.url),
    host,
    workers: options.workers,
    mask: options.mask,
    signal: options.signal,
    onTestEnd(outcome) {
      const [spec, account] = [specs.get(outcome.spec)!, accountOf(outcome.spec, outcome.title)];
      const test = spec.outline.tests.find(({ title }) => title === outcome.title);
      const trial = { spec, test, outcome, incidents: incidents.get(account) ?? [] };
      incidents.delete(account);
      if (outcome.status !== 'interrupted') options.onTrial(trial);
    },
  });
}
