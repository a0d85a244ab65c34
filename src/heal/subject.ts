import { isCheck, type Action } from '../actions/action.js';
import { printAction, printChain } from '../actions/print.js';
import type { CachedStep } from '../cache/format.js';
import { wordingOf } from '../cache/wording.js';
import type { Step } from '../features/scenario.js';
import { failedFor } from '../support/errors.js';
import { asWritten, chainAt } from './boundary.js';
import type { Refusal, Subject } from './protocol.js';
import type { Site, SpecStep, SpecTest } from './spec/outline.js';
import { canonical, statementsIn } from './spec/syntax.js';
import type { HealSpec } from './specs.js';

/** A broken locator, and the cached action that it was printed from, if any. */
export interface Origin {
  subject: Subject;
  cached: Action | undefined;
}

const KEYWORD = /^(?:Given|When|Then|And|But|\*) /;
const titleOf = ({ keyword, text }: Pick<Step, 'keyword' | 'text'>): string => keyword + text;

/** The step with this title, counting namesakes, so that steps added by hand do not shift the others. */
function counterpart<Other extends Pick<Step, 'keyword' | 'text'>>(
  test: SpecTest,
  step: SpecStep,
  others: Other[] = [],
): Other | undefined {
  const nth = test.steps.filter(({ title }) => title === step.title).indexOf(step);
  return others.filter((other) => titleOf(other) === step.title)[nth];
}

export function cachedStepOf(spec: HealSpec, test: SpecTest, step: SpecStep): CachedStep | undefined {
  return counterpart(test, step, spec.cache?.feature.scenarios.find(({ title }) => title === test.title)?.steps);
}

/** The step as the feature has it, else as the cache or the spec does. Its text is the spec's, which holds no secret. */
export function stepOf(spec: HealSpec, test: SpecTest, step: SpecStep): Step {
  const steps = spec.feature?.scenarios.find(({ title }) => title === test.title)?.steps;
  const inPlace = steps?.length === test.steps.length ? steps[test.steps.indexOf(step)] : undefined;
  const written = counterpart(test, step, steps);
  const place = written ?? inPlace ?? { file: spec.path, line: step.line };
  const cached = cachedStepOf(spec, test, step);
  const placed = (wording: ReturnType<typeof wordingOf>): Step => ({
    ...wording,
    file: place.file,
    line: place.line,
    parts: wording.parts?.map(placed),
  });
  if (cached) return placed(wordingOf(cached));
  const keyword =
    inPlace && step.title.startsWith(inPlace.keyword) ? inPlace.keyword : (KEYWORD.exec(step.title)?.[0] ?? '');
  return written ?? placed({ keyword, text: step.title.slice(keyword.length), type: 'unknown' });
}

function withNested(actions: readonly Action[]): Action[] {
  return actions.flatMap((action) =>
    action.kind === 'signIn' ? withNested([...action.actions, ...action.proof]) : action,
  );
}

/** Reads a broken line. The cache has it ready unless it was edited, and only then is ts-morph loaded. */
export async function originOf(spec: HealSpec, site: Site): Promise<Origin | Refusal> {
  const { text } = spec.runs;
  const [statement, locator] = [site.statement, site.locator].map(({ start, end }) => text.slice(start, end)) as [
    string,
    string,
  ];
  const cachedStep = site.test && site.step && cachedStepOf(spec, site.test, site.step);
  const slotOf = (action: Action): Subject['slot'] =>
    !site.isSecond ? 'target' : action.kind === 'drag' ? 'to' : 'other';
  const sameLocator = withNested(cachedStep?.actions ?? []).filter((action) => {
    const chain = chainAt(action, slotOf(action));
    return chain && canonical(printChain(asWritten(action, chain), action.tab)) === canonical(locator);
  });
  const [written] = statementsIn(statement);
  const unedited = sameLocator.find((action) => statementsIn(printAction(action).join('\n')).includes(written!));
  const action = unedited ?? (await readAction(statement, locator, site));
  const chain = action && chainAt(action, slotOf(action));
  if (!action || !chain) {
    return {
      verdict: 'ambiguous',
      message: 'This line was written by hand in a form that heal cannot read.',
      candidates: [],
    };
  }

  const cached = unedited ?? sameLocator[0];
  const scenario = spec.cache?.feature.scenarios.find(({ title }) => title === site.test?.title);
  const subject: Subject = {
    action,
    slot: slotOf(action),
    chain: cached ? chainAt(cached, slotOf(action))! : chain,
    fingerprint: (cached && !site.isSecond && cachedStep!.evidence[cachedStep!.actions.indexOf(cached)]) || undefined,
    step:
      site.test && site.step
        ? stepOf(spec, site.test, site.step)
        : { keyword: '', text: '', type: 'unknown', file: spec.path, line: site.line },
    language: scenario?.language ?? spec.feature?.scenarios[0]?.language ?? 'en',
    ...(cached ? around(spec, site.test!, cached) : { sequel: [], earlierPages: [] }),
    signsIn: /passw|contraseña|\benv\(/i.test(text.slice(site.test?.start, site.test?.end)),
  };
  return { subject, cached };
}

function around(spec: HealSpec, test: SpecTest, broken: Action): Pick<Subject, 'sequel' | 'earlierPages'> {
  const lines = test.steps.flatMap((step) => {
    const { actions = [], evidence = [] } = cachedStepOf(spec, test, step) ?? {};
    const written = statementsIn(step.code.join('\n'));
    return withNested(actions).map((action) => ({ step, written, action, print: evidence[actions.indexOf(action)] }));
  });
  const isKept = ({ action, written }: (typeof lines)[number]): boolean =>
    statementsIn(printAction(action).join('\n')).every((statement) => written.includes(statement));
  const at = lines.findIndex(({ action }) => action === broken);
  // A check that was edited or deleted by hand confirms nothing.
  const sequel = lines
    .slice(at + 1)
    .filter((line) => line.action.kind !== 'settle' && (!isCheck(line.action) || isKept(line)))
    .map(({ step, action, print }) => ({ step: step.title, action, fingerprint: print ?? undefined }));
  return { sequel, earlierPages: lines.slice(0, at).flatMap(({ print }) => print?.page ?? []) };
}

async function readAction(statement: string, locator: string, site: Site): Promise<Action | undefined> {
  const { parseChain, parseLine } = await import('../actions/parse.js');
  const attempt = <Result>(read: () => Result): Result | undefined => {
    try {
      return read();
    } catch (error) {
      if (failedFor(error, 'not-understood')) return undefined;
      throw error;
    }
  };
  // Of a gesture that the parser does not know, only what it is aimed at matters: the rest of the line stays.
  const asGesture = (): Action => ({ kind: 'hover', target: parseChain(locator).chain });
  const withoutTimeout = statement.replace(/(,\s*)?\{\s*timeout:\s*[\d_]+,?\s*\}|timeout:\s*[\d_]+,?/, '');
  const isGesture = !/\bexpect\b/.test(statement) && !site.isSecond && !site.statement.declares;
  return attempt(() => parseLine(withoutTimeout)) ?? (isGesture ? attempt(asGesture) : undefined);
}
