import { setTimeout as sleep } from 'node:timers/promises';
import type { Expect, Locator, Page, TestInfo } from '@playwright/test';
import type { Action } from '../../actions/action.js';
import { execute, toLocator } from '../../actions/execute.js';
import { settled } from '../../actions/helpers/settled.js';
import { Runtime } from '../../actions/runtime.js';
import { isFamiliar } from '../../evidence/page-print.js';
import { capture } from '../../page/capture.js';
import type { Remote } from '../../runner/channel.js';
import { openSecrets } from '../../secrets/open.js';
import { mapStrings } from '../../steps/echoes.js';
import { failedFor, StepError } from '../../support/errors.js';
import { asWritten, whyNever } from '../boundary.js';
import { consult } from '../ground/consult.js';
import { reground } from '../ground/reground.js';
import type { Scene } from '../ground/scene.js';
import type { Finding, HealHost, Need, Subject, Visit, WorkerSetup } from '../protocol.js';
import { fitsBefore, mismatchOf, nextActivity } from './notice.js';

/** The variables of the running test that a locator may refer to. */
export interface TestValues {
  remembered?: Record<string, string>;
  runId?: string;
  /** A spec without it has no checks, so none is tried. */
  expect?: Expect;
}

export interface Break {
  visit: Visit;
  need: Need;
  page: Page;
  locator: Locator;
  values: TestValues;
  use: TestInfo['project']['use'];
}

/** Long enough that a check which holds is not cut short on a busy machine. */
const TRIAL_CHECK_MS = 1000;

let setup: Promise<WorkerSetup> | undefined;

/** Tries to repair a locator that does not fit the settled page. Without a repair, the line gets its own back. */
export async function mend(broken: Break, host: Remote<HealHost>): Promise<Locator> {
  const { visit, page, locator, need } = broken;
  const [subject, given] = await Promise.all([host.subjectOf(visit), (setup ??= host.setup())]);
  if ('verdict' in subject) return host.note(visit, subject).then(() => locator);
  const never = whyNever(subject);
  if (never) return host.note(visit, { verdict: 'probable-bug', message: never, candidates: [] }).then(() => locator);

  const runtime = runtimeFor(broken, given);
  const look = (): Promise<Scene> => sceneOf(broken, subject, given, runtime);
  const finding = await decide(broken, look, given, host).catch((error: unknown): Finding => {
    if (!(error instanceof StepError)) throw error;
    return {
      verdict: error.failure.reason === 'environment' ? 'environment' : 'probable-bug',
      message: error.message,
      candidates: [],
    };
  });
  // The page may have caught up while it was being read.
  if (!finding || (await mismatchOf(locator, need)) === undefined) return locator;
  const { chain, ...words } = { chain: undefined, ...finding };
  await host.note(visit, { ...mapStrings(words, runtime.mask), chain } as Finding);
  return chain ? toLocator(page, asWritten(subject.action, chain), runtime.reveal) : locator;
}

/** Undefined if the locator comes to fit after all. */
async function decide(
  { visit, page, locator, need, use }: Break,
  look: () => Promise<Scene>,
  given: WorkerSetup,
  host: Remote<HealHost>,
): Promise<Finding | undefined> {
  const deadline = Date.now() + Math.max(given.settings.timeout, use.actionTimeout ?? 0);
  const fitsWithin = (ms: number): Promise<boolean> =>
    fitsBefore(
      sleep(ms).then(() => settled(page)),
      locator,
      need,
    );
  for (let due; (due = await nextActivity(page, deadline - Date.now()));) if (await fitsWithin(due)) return undefined;

  let scene = await look();
  let outcome = await reground(scene);
  // A page that is not plainly the one that the step knew may be the one before it, and about to give way.
  const { fingerprint } = scene.subject;
  const isPlain = fingerprint
    ? isFamiliar(fingerprint.page, scene.snapshot)
    : 'isLiteral' in outcome && outcome.isLiteral;
  if (!isPlain && Date.now() < deadline) {
    if (await fitsWithin(deadline - Date.now())) return undefined;
    outcome = await reground((scene = await look()));
  }
  return consult(scene, outcome, {
    askModel: given.hasModel ? (request) => host.askModel(visit, request) : undefined,
    choose: given.hasUser ? host.choose : undefined,
  });
}

function runtimeFor({ page, values }: Break, { settings, secrets: names }: WorkerSetup): Runtime {
  const secrets = openSecrets(settings.root);
  for (const name of names) secrets.get(name);
  const runtime = new Runtime({
    page,
    expect: values.expect as Expect,
    root: settings.root,
    env: secrets.get,
    mask: secrets.mask,
  });
  for (const [name, value] of Object.entries(values.remembered ?? {})) runtime.variables.set(name, value);
  runtime.state.set('runId', values.runId);
  return runtime;
}

async function sceneOf(
  broken: Break,
  subject: Subject,
  { settings, data }: WorkerSetup,
  runtime: Runtime,
): Promise<Scene> {
  const { page, values, use } = broken;
  const { mask, reveal } = runtime;
  const variables = [...runtime.variables.keys()];
  const echoes = [...variables.map((variable) => ({ variable })), ...(values.runId ? [{ unique: true as const }] : [])];
  const snapshot = await capture(page, { testIdAttribute: use.testIdAttribute, mask, reveal, echoes: () => echoes });
  const isFalse = async (check: Action): Promise<boolean> =>
    values.expect !== undefined &&
    execute({ ...check, tab: undefined }, runtime, { timeout: TRIAL_CHECK_MS }).then(
      () => false,
      (error: unknown) => failedFor(error, 'false', 'not-found'),
    );
  return { subject, page, snapshot, settings, data, variables, mask, reveal, isFalse };
}
