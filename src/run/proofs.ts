import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { secretsIn } from '../actions/texts.js';
import type { Project } from '../compile/project.js';
import type { RunScenario } from '../report/run.js';
import type { Recording } from '../runner/job.js';
import { NETWORK, SCREENSHOT, type Exchange, type ProofOrders } from '../runner/proofs/protocol.js';
import type { TestOutcome } from '../runner/protocol.js';
import { isSecretName } from '../secrets/names.js';
import { secretsNeeded } from '../secrets/needed.js';
import { readDotenv } from '../secrets/save.js';
import { absolutePath, fileError, writeAtomic } from '../support/files.js';
import { editedSpecOf } from './edits.js';
import { printNetworkLog } from './network-log.js';
import { keyOf } from './result.js';

/** All that a run ever puts in a scenario's folder. Nothing else is removed from it. */
const OURS = {
  screenshots: /^step-\d+\.png$/,
  videos: /^video(-\d+)?\.webm$/,
  '.': /^(network_logs\.json|trace\.zip)$/,
};

interface Take {
  hasFailed: boolean;
  ms: number;
  /** The titles of the steps that ran, if it ran as a spec. */
  steps: string[];
  attachments: TestOutcome['attachments'];
}

/** Holds what the workers record until the run is over, when every secret is known and can be masked. */
export class Proofs implements Recording {
  readonly orders: ProofOrders;
  private readonly takes = new Map<string, Take>();
  /** Private, and named so that a later run sweeps it up if this one is killed. */
  private readonly folder = fs.mkdtempSync(path.join(os.tmpdir(), `.gen-e2e-${process.pid}-proofs-`));
  private held = 0;
  private hasWarned = false;

  constructor(
    private readonly project: Project,
    picturesOfFailures: boolean,
  ) {
    const { root, proofs, dryRun } = project.settings;
    const screenshots = proofs.screenshots ? 'steps' : picturesOfFailures ? 'failures' : 'off';
    const wanted = dryRun ? { screenshots: 'off' as const, video: false, network: false, trace: false } : undefined;
    this.orders = { ...proofs, screenshots, ...wanted, root, secrets: secretNamesOf(project) };
    const warn = (message: string): void => project.observer.warn?.({ message });
    if (this.orders.trace) {
      warn('Traces cannot be masked: they will hold every password, cookie and token. Do not publish them.');
    }
    if (this.orders.video && this.orders.secrets.length > 0) {
      warn('Videos cannot be masked: a secret that the page shows in plain sight will be in them.');
    }
  }

  onNoFfmpeg(): void {
    const message = 'No video is recorded, as there is no ffmpeg. Install it, or run `npx playwright install ffmpeg`.';
    if (!this.hasWarned) this.project.observer.warn?.({ message });
    this.hasWarned = true;
  }

  collect({ spec, title, status, ms, steps, attachments }: TestOutcome): void {
    const hasFailed = status !== 'passed';
    const earlier = this.takes.get(keyOf(spec, title));
    // Of two passes, the one that shows the first failure is kept.
    if (earlier && (earlier.hasFailed || !hasFailed)) return;
    const kept = attachments.map(({ name, path: file }) => {
      const copy = path.join(this.folder, String(this.held++));
      try {
        fs.copyFileSync(file, copy);
      } catch (error) {
        throw fileError('write', copy, error);
      }
      return { name, path: copy };
    });
    this.takes.set(keyOf(spec, title), { hasFailed, ms, steps: steps.map((step) => step.title), attachments: kept });
  }

  /** Writes the proofs of the scenario that ran from `spec` into `folder`, and notes them in `scenario`. */
  deliver(scenario: RunScenario, spec: string, folder: string): void {
    const take = this.takes.get(keyOf(spec, scenario.title));
    scenario.ms = take?.ms ?? scenario.ms;
    const { root, dryRun } = this.project.settings;
    if (dryRun) return;
    clear(root, folder);
    const write = (name: string, content: Buffer | string): string => {
      writeAtomic(absolutePath(root, `${folder}/${name}`), content, `${folder}/${name}`);
      return `${folder}/${name}`;
    };
    for (const { name, path: file } of take?.attachments ?? []) {
      const content = fs.readFileSync(file);
      if (name === NETWORK) scenario.network = write('network_logs.json', this.masked(content));
      else if (name === 'trace' && this.orders.trace) scenario.trace = write('trace.zip', content);
      else if (name === 'video' && content.length > 0) {
        const videos = (scenario.videos ??= []);
        videos.push(write(`videos/video${videos.length > 0 ? `-${videos.length + 1}` : ''}.webm`, content));
      } else if (name.startsWith(SCREENSHOT)) {
        const index = stepShown(scenario, take!, Number(name.slice(SCREENSHOT.length)));
        const step = scenario.steps[index];
        if (step) step.screenshot = write(`screenshots/step-${String(index + 1).padStart(2, '0')}.png`, content);
      }
    }
  }

  close(): void {
    fs.rmSync(this.folder, { recursive: true, force: true });
  }

  private masked(log: Buffer): string {
    const { secrets } = this.project;
    const names = [...this.orders.secrets, ...Object.keys(secrets.adopted())];
    const values = new Set(names.flatMap((name) => secrets.get(name) ?? []));
    return printNetworkLog(JSON.parse(log.toString()) as Exchange[], { mask: secrets.mask, values });
  }
}

/** The scenario's index for the step that was `nth` to run. They differ where steps were added by hand. */
function stepShown({ steps }: RunScenario, take: Take, nth: number): number {
  const title = take.steps[nth];
  if (title === undefined) return nth;
  const earlier = take.steps.slice(0, nth).filter((other) => other === title).length;
  const namesakes = steps.flatMap(({ keyword, text }, index) => (keyword + text === title ? index : []));
  return namesakes[earlier] ?? -1;
}

/** The variables that hold this run's secrets. Asking for each also has it masked, though its step is not compiled. */
function secretNamesOf({ settings, features, data, secrets }: Project): string[] {
  const scenarios = features.flatMap((feature) => feature.scenarios);
  const steps = scenarios.flatMap(({ cached }) => cached?.steps ?? []);
  const actions = steps.flatMap((step) => step.actions);
  const edits = features.map((feature) => editedSpecOf(settings, feature) ?? '').join('\n');
  const names = new Set([
    ...scenarios.flatMap(({ scenario }) => [...secretsNeeded(scenario.steps, data).keys()]),
    ...secretsIn(actions),
    ...actions.flatMap((action) => (action.kind === 'query' ? action.connection : [])),
    ...steps.flatMap((step) => step.hides ?? []),
    ...[...edits.matchAll(/\benv\(\s*['"](\w+)['"]/g)].map((match) => match[1]!),
    ...[...readDotenv(settings.root).keys()].filter(isSecretName),
    ...Object.keys(secrets.adopted()),
  ]);
  return [...names].filter((name) => secrets.get(name) !== undefined);
}

function clear(root: string, folder: string): void {
  try {
    for (const [inner, pattern] of Object.entries(OURS)) {
      const place = path.join(absolutePath(root, folder), inner);
      if (!fs.existsSync(place)) continue;
      for (const name of fs.readdirSync(place)) if (pattern.test(name)) fs.rmSync(path.join(place, name));
      if (fs.readdirSync(place).length === 0) fs.rmdirSync(place);
    }
  } catch (error) {
    throw fileError('remove', folder, error);
  }
}
