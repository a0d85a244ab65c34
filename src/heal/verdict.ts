import type { Action } from '../actions/action.js';
import { printChain } from '../actions/print.js';
import type { StepResult } from '../steps/result.js';
import type { Failure, Reason } from '../support/errors.js';
import { escapeRegExp } from '../support/text.js';
import { outlivedAbsences } from './absences.js';
import { asWritten, withChain } from './boundary.js';
import type { Repaired, Trial } from './pass.js';
import type { Refusal } from './protocol.js';
import type { HealedScenario, RepairReport, Verdict } from './result.js';
import { didNotCompile } from './select.js';
import type { SpecTest } from './spec/outline.js';
import type { HealSpec } from './specs.js';
import { cachedStepOf, stepOf } from './subject.js';

const OUT_OF_ORDER =
  /net::ERR_(CONNECTION|NAME|ADDRESS|INTERNET|EMPTY_RESPONSE|CERT|SSL|PROXY|TIMED_OUT)|ECONNREFUSED|ENOTFOUND|NS_ERROR_(CONNECTION|UNKNOWN_HOST)|\b\w+ is not set\b|browserType\.\w+:|(Page|Target) crashed|Cannot navigate to invalid URL|Error reading storage state/;

const BLIND_CHECK: Failure = {
  reason: 'ambiguous',
  message:
    'This absence is checked by a name or locator that the app no longer has, so it would pass whatever happens.',
  hint: "Give the step today's wording if that changed, and compile its feature with --force.",
};

export function repairsOf({ incidents }: Trial): Repaired[] {
  return incidents.filter((incident): incident is Repaired => incident.finding.verdict === 'repaired');
}

export function hasPassed({ outcome }: Trial): boolean {
  return outcome.status === 'passed' && outcome.expectedStatus === 'passed';
}

export function codeOf({ site, origin, finding }: Repaired): string {
  return printChain(asWritten(origin.subject.action, finding.chain), site.page);
}

/** A cached action with the repairs that were made to its lines. */
export function repairedAction(action: Action, repairs: readonly Repaired[]): Action {
  const each = (inner: Action): Action => repairedAction(inner, repairs);
  if (action.kind === 'signIn') return { ...action, actions: action.actions.map(each), proof: action.proof.map(each) };
  const own = repairs.filter(({ origin }) => origin.cached === action);
  return own.reduce<Action>(
    (result, { origin, finding }) => withChain(result, origin.subject.slot, finding.chain),
    action,
  );
}

/** What one run says of its scenario. A repair stands only if the whole scenario passed with it. */
export function judge(trial: Trial): HealedScenario {
  const { spec, test, outcome } = trial;
  const repairs = repairsOf(trial);
  const scenario = unrun(spec, test ?? { title: outcome.title, line: 1, tags: [], steps: [], start: 0, end: 0 });
  scenario.repairs = repairs.map((repair) => reportOf(spec, repair));
  scenario.steps.forEach((step, index) =>
    Object.assign(step, { status: 'passed', by: 'cache', ms: outcome.steps[index]?.ms ?? 0 }),
  );
  if (outcome.status !== outcome.expectedStatus) {
    const { verdict, failure, at } = diagnose(trial);
    return markFailed(scenario, verdict, failure, at);
  }
  const [blind] = test ? repairs.flatMap((repair) => outlivedAbsences(test, repair)) : [];
  if (blind) return markFailed(scenario, 'ambiguous', BLIND_CHECK, test!.steps.indexOf(blind));
  const blindElsewhere = spec.outline.tests.flatMap((other) =>
    repairs.flatMap((each) => outlivedAbsences(other, each)),
  );
  for (const { line, title } of new Set(blindElsewhere))
    scenario.warnings.push(`${spec.path}:${line}: "${title}" denies something by its old name, so it may never fail.`);
  for (const repair of hasPassed(trial) ? repairs : []) {
    const { step, locator } = repair.site;
    scenario.verdict = 'repaired';
    const index = step ? test!.steps.indexOf(step) : -1;
    const result = scenario.steps[index];
    if (!result) continue;
    const actions = (cachedStepOf(spec, test!, step!)?.actions ?? []).map((action) => repairedAction(action, repairs));
    Object.assign(result, { status: 'healed', by: repair.finding.by === 'model' ? 'model' : 'rules', actions });
    const old = spec.runs.text.slice(locator.start, locator.end);
    scenario.code[index] = scenario.code[index]!.map((line) => line.replace(old, () => codeOf(repair)));
  }
  scenario.status = scenario.verdict ? 'healed' : 'passed';
  return scenario;
}

/** A scenario that is red because one of its steps never compiled. */
export function judgeUncompiled(spec: HealSpec, test: SpecTest): HealedScenario {
  const at = test.steps.findIndex(({ code }) => didNotCompile(code.join('')));
  const known = test.steps[at] && cachedStepOf(spec, test, test.steps[at])?.failure;
  const message = `This ${at < 0 ? 'scenario' : 'step'} did not compile, so there is nothing to repair.`;
  const failure = {
    reason: known?.reason ?? 'not-understood',
    message: known ? `${message}\n${known.message}` : message,
    hint: 'Compile it again.',
  };
  return markFailed(unrun(spec, test), 'not-compiled', failure, at);
}

/** Without `at`, or if no step is to blame, the last step that ran takes the failure. */
export function markFailed(scenario: HealedScenario, verdict: Verdict, failure: Failure, at = -1): HealedScenario {
  const { steps } = scenario;
  const index = at < 0 ? steps.length - 1 : at;
  steps.forEach((step, other) => {
    if (other >= index)
      Object.assign(step, other === index ? { status: 'failed', failure } : { status: 'skipped', actions: [] }, {
        by: undefined,
      });
    else if (step.status === 'healed' && verdict !== 'repaired') step.status = 'passed';
  });
  if (steps.length === 0) scenario.warnings.push(failure.message);
  scenario.status = 'failed';
  return Object.assign(scenario, { verdict });
}

/** What Playwright said, and the index of the step in which it did. */
export function errorOf({ test, outcome }: Trial): { message: string; at: number } {
  const broken = outcome.steps.findIndex(({ error }) => error);
  const ran = outcome.steps[broken] ?? outcome.steps.at(-1);
  const namesakes = outcome.steps.filter(({ title }) => title === ran?.title).indexOf(ran!);
  const step = test?.steps.filter(({ title }) => title === ran?.title)[namesakes];
  const at = step ? test!.steps.indexOf(step) : 0;
  const error = (ran?.error ?? outcome.errors[0])?.message ?? 'It passed, though it is marked as expected to fail.';
  const message = error
    .split(/\n+Call log:/)[0]!
    .replace(/\n+/g, '\n')
    .replace(/^Error: /, '')
    .trim();
  return { message, at };
}

function diagnose(trial: Trial): { verdict: Verdict; failure: Failure; at: number } {
  const { message, at } = errorOf(trial);
  const step = trial.test?.steps[at];
  if (OUT_OF_ORDER.test(message)) return { verdict: 'environment', failure: { reason: 'environment', message }, at };

  const last = trial.incidents.at(-1);
  const refusal =
    last && last.finding.verdict !== 'repaired' && (!last.site.step || last.site.step === step)
      ? last.finding
      : undefined;
  if (!refusal) return { verdict: 'probable-bug', failure: { reason: 'false', message }, at };
  const reasons: Record<Refusal['verdict'], Reason> = {
    'probable-bug': last!.origin?.subject.action.kind === 'check' ? 'false' : 'not-found',
    ambiguous: 'ambiguous',
    environment: 'environment',
  };
  const candidates = refusal.candidates.length > 0 ? refusal.candidates : undefined;
  return {
    verdict: refusal.verdict,
    failure: { reason: reasons[refusal.verdict], message: refusal.message, candidates },
    at,
  };
}

function unrun(spec: HealSpec, test: SpecTest): HealedScenario {
  const written = spec.feature?.scenarios.find(({ title }) => title === test.title);
  const { title, tags } = test;
  const steps = test.steps.map((step): StepResult => {
    const { actions = [], evidence = [] } = cachedStepOf(spec, test, step) ?? {};
    return { step: stepOf(spec, test, step), status: 'skipped', actions, evidence, warnings: [], notes: [], ms: 0 };
  });
  const scenario = {
    file: spec.featureFile ?? spec.path,
    line: written?.line ?? 1,
    title,
    tags,
    language: written?.language ?? 'en',
  };
  return {
    scenario,
    status: 'failed',
    steps,
    warnings: [],
    spec: spec.path,
    code: test.steps.map(({ code }) => code),
    repairs: [],
  };
}

function reportOf(spec: HealSpec, repair: Repaired): RepairReport {
  const { site, origin, finding } = repair;
  const { by, target, evidence, renamed } = finding;
  const { keyword, text, file, line } = origin.subject.step;
  const old = printChain(asWritten(origin.subject.action, origin.subject.chain), site.page);
  const reworded = renamed && withNewName(text, renamed);
  const wording =
    reworded && reworded !== text && file !== spec.path
      ? { place: { file, line }, text: keyword + reworded }
      : undefined;
  return { line: site.line, step: keyword + text, old, new: codeOf(repair), by, target, evidence, wording };
}

/** The new name is quoted, since words such as "Go to checkout" would otherwise be read as part of the sentence. */
function withNewName(text: string, names: [string, string]): string {
  const [was, now] = names.map((name) => name.replace(/\s*[:*]+$/, '')) as [string, string];
  const quoted = ['"', "'"].map((quote) => quote + was + quote).find((each) => text.includes(each));
  const bare = new RegExp(`(?<![\\p{L}\\p{N}])${escapeRegExp(was)}(?![\\p{L}\\p{N}])(?=[^"]*("[^"]*"[^"]*)*$)`, 'u');
  return text.replace(quoted ?? bare, () => (now.includes('"') ? `'${now}'` : `"${now}"`));
}
