import fs from 'node:fs';
import { createRequire } from 'node:module';
import net from 'node:net';
import { stripVTControlCharacters } from 'node:util';
import type * as Playwright from '@playwright/test';
import type * as Reported from '@playwright/test/reporter';
import { escapeRegExp } from '../support/text.js';
import { encode } from './channel.js';
import { currentOrders, scratchFolder } from './inside.js';
import { CONTROL_FD, EVENTS_FD, OVERRIDES_VARIABLE } from './protocol.js';
import type { Overrides, Pattern, ProjectInfo, RunnerEvent, StepOutcome, TestError, TestName } from './protocol.js';

/** How long browsers, fixtures and servers get to shut down in good order. */
const GRACE_MS = 10_000;

/** Runs in Playwright's main process, in place of the user's reporters. */
export class Reporter {
  /** The second reporter protocol has `onConfigure`, which comes before any test file is looked for. */
  version(): string {
    return 'v2';
  }

  printsToStdio(): boolean {
    return true;
  }

  /** Reports the config, then holds the process until the CLI has written specs that this config collects. */
  onConfigure(config: Reported.FullConfig): void {
    const { chromium, devices } = createRequire(fs.realpathSync(process.argv[1]!))('playwright') as typeof Playwright;
    const projects = config.projects.map(describeProject);
    const ownChromium = chromium.executablePath();
    send({ config: { file: config.configFile, projects, ownChromium, devices: Object.keys(devices) } });
    const overrides = awaitOverrides();
    Object.assign(process.env, (JSON.parse(overrides) as Overrides).env, { [OVERRIDES_VARIABLE]: overrides });
    for (const project of config.projects) leaveOutUnwanted(project);
    stopWithCli();
  }

  onBegin(suite: Reported.Suite): void {
    send({ collected: suite.allTests().map(nameOf) });
  }

  onTestBegin(test: Reported.TestCase): void {
    send({ began: nameOf(test) });
  }

  onStepEnd(test: Reported.TestCase, _result: unknown, step: Reported.TestStep): void {
    if (step.category === 'test.step' && !step.parent) send({ stepped: describeStep(step), test: nameOf(test) });
  }

  onTestEnd(test: Reported.TestCase, result: Reported.TestResult): void {
    const files = result.attachments.flatMap(({ name, path }) => (path ? [{ name, path }] : []));
    // It holds a snapshot of the page, with the passwords that were typed.
    for (const { name, path } of files) if (name.includes('error-context')) fs.rmSync(path, { force: true });
    send({
      ended: {
        ...nameOf(test),
        status: result.status,
        expectedStatus: test.expectedStatus,
        ms: result.duration,
        errors: result.errors.map(describeError),
        steps: result.steps.filter(({ category }) => category === 'test.step').map(describeStep),
        attachments: files.filter(({ path }) => fs.existsSync(path)),
      },
    });
  }

  onError(error: Reported.TestError): void {
    send({ error: describeError(error) });
  }

  onEnd(): void {
    send({ finished: true });
  }
}

/** A test that is only skipped would still run the team's automatic fixtures. */
function leaveOutUnwanted(project: Reported.FullProject): void {
  const { owner, only } = currentOrders();
  const unwanted = only.flatMap((titles, index) => {
    const stub = `${escapeRegExp(owner)}-stub0*${index}\\.`;
    return titles ? new RegExp(`${stub}(?![^]* (?:${titles.map(escapeRegExp).join('|')})(?: @|$))`) : [];
  });
  if (unwanted.length > 0) project.grepInvert = [project.grepInvert ?? [], unwanted].flat();
}

function awaitOverrides(): string {
  const bytes: number[] = [];
  for (const byte = Buffer.alloc(1); byte.toString() !== '\n'; bytes.push(byte[0]!)) {
    if (fs.readSync(CONTROL_FD, byte) > 0) continue;
    fs.rmSync(scratchFolder(), { recursive: true, force: true });
    process.exit(0);
  }
  return Buffer.from(bytes).toString();
}

/** The control pipe closes when the CLI asks for a stop, and also when it is killed. */
function stopWithCli(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
  const control = new net.Socket({ fd: CONTROL_FD, readable: true, writable: false });
  control.on('error', () => {});
  control.on('close', () => {
    const leftovers = [...currentOrders().temporaryFiles, scratchFolder()];
    process.on('exit', () => leftovers.forEach((file) => fs.rmSync(file, { recursive: true, force: true })));
    setTimeout(() => process.exit(130), GRACE_MS).unref();
    // Playwright listens only while a task runs, so an interrupt between two tasks has to be repeated.
    const timer = setInterval(() => process.emit('SIGINT') && clearInterval(timer), 20).unref();
  });
  control.resume().unref();
}

function send(event: RunnerEvent): void {
  try {
    fs.writeFileSync(EVENTS_FD, encode(event));
  } catch {
    // The CLI is gone, and the control pipe is about to say so.
  }
}

function describeProject(project: Reported.FullProject): ProjectInfo {
  const { name, testDir, dependencies, teardown, use } = project;
  const { launchOptions: launch = {} } = use;
  const remote = use.connectOptions ?? process.env.PW_TEST_CONNECT_WS_ENDPOINT;
  return {
    name,
    testDir,
    testMatch: patternsOf(project.testMatch),
    testIgnore: patternsOf(project.testIgnore),
    dependencies,
    teardown,
    baseUrl: typeof use.baseURL === 'string' ? use.baseURL : undefined,
    browserName: use.browserName ?? use.defaultBrowserType ?? 'chromium',
    headless: use.headless ?? launch.headless ?? true,
    actionTimeout: use.actionTimeout,
    choosesBrowser: Boolean(use.channel ?? launch.channel ?? launch.executablePath ?? remote),
  };
}

function patternsOf(given: string | RegExp | (string | RegExp)[]): Pattern[] {
  return [given].flat().map((each) => (typeof each === 'string' ? each : { source: each.source, flags: each.flags }));
}

function nameOf(test: Reported.TestCase): TestName {
  let suite = test.parent;
  while (suite.type !== 'file' && suite.parent) suite = suite.parent;
  return { spec: suite.location?.file ?? test.location.file, title: test.title, project: suite.project()?.name ?? '' };
}

function describeStep({ title, duration, error }: Reported.TestStep): StepOutcome {
  return { title, ms: duration, error: error && describeError(error) };
}

function describeError({ message, value, location }: Reported.TestError): TestError {
  const text = stripVTControlCharacters(message ?? value ?? 'Unknown error');
  return { message: text, file: location?.file, line: location?.line };
}
