import { setTimeout as sleep } from 'node:timers/promises';
import { compileOpened, withLock } from '../compile/compile.js';
import { openRunner } from '../compile/means.js';
import { openProject, type Context } from '../compile/project.js';
import { findConfigFile } from '../config/load.js';
import { loadCustomSteps } from '../custom/load.js';
import { emptyOutcome, type Outcome } from '../report/outcome.js';
import { withParts } from '../secrets/needed.js';
import { InputError } from '../support/errors.js';
import { absolutePath, findFiles } from '../support/files.js';
import { changesBetween, sourceStamps, stampsOf, type Stamps } from './stamps.js';
import { Warm } from './warm.js';

const POLL_MS = 200;
const MOST_NAMED = 3;

export interface WatchListener {
  compiled(outcome: Outcome): void;
  /** Bad input, which the next edit may mend. */
  failed(error: InputError): void;
  waiting(): void;
}

/** Compiles, and again after each edit, until the signal ends it. Returns the last outcome. */
export async function watchProject(
  paths: readonly string[],
  context: Context & { signal: AbortSignal },
  listener: WatchListener,
): Promise<Outcome> {
  const { settings, signal, observer } = context;
  const { root } = settings;
  // A path that does not exist is a slip in the command, which no edit will mend.
  findFiles(root, paths, () => false);
  const catalogue = await loadCustomSteps(settings);
  const runner = await openRunner(context);
  const warm = new Warm(context, runner, catalogue);
  const code = [findConfigFile(root), runner.config.file, settings.fixtures, ...settings.steps].flatMap((file) =>
    file ? [absolutePath(root, file)] : [],
  );
  const stampCode = (): Stamps => stampsOf(root, code, (file) => /\.[cm]?[jt]s$/.test(file));
  const stampEnv = (): Stamps => stampsOf(root, ['.env'], () => true);
  const loaded = stampCode();
  let reached: string[] = [];
  let outcome = emptyOutcome();

  async function compile(round: Context, browser: Warm | undefined): Promise<void> {
    const project = await openProject(paths, round);
    const steps = project.features.flatMap(({ feature }) => feature.scenarios.flatMap((scenario) => scenario.steps));
    reached = [...new Set(withParts(steps).map(({ file }) => file))];
    const compiled = await compileOpened(project, browser);
    if (signal.aborted) return;
    listener.compiled((outcome = compiled.outcome));
    warm.warmUp(compiled.files);
  }

  try {
    for (let isFirst = true; !signal.aborted; isFirst = false) {
      // Taken before the compile, so that an edit during it is not missed.
      const before = sourceStamps(settings, paths, reached);
      // The first compile may have much to do, and does it with all its workers. `--force` is meant for it alone.
      const round = isFirst ? context : { ...context, settings: { ...settings, force: false } };
      await withLock(round, () => compile(round, isFirst ? undefined : warm)).catch((error: unknown) => {
        if (signal.aborted) return;
        if (!(error instanceof InputError)) throw error;
        outcome = emptyOutcome(2);
        listener.failed(error);
      });
      if (signal.aborted) break;
      const known = new Map([...stampsOf(root, reached, () => true), ...before, ...stampEnv()]);
      listener.waiting();
      const edited = await nextEdit(signal, () => {
        const [changed] = changesBetween(loaded, stampCode());
        const hint = 'Settings and code are loaded once. Start it again.';
        if (changed) throw new InputError(`${changed} has changed, so the watch ends.`, { hint });
        const now = new Map([...sourceStamps(settings, paths, reached), ...stampEnv()]);
        return { now, edited: changesBetween(known, now) };
      });
      const more = edited.length > MOST_NAMED ? ` and ${edited.length - MOST_NAMED} more` : '';
      if (edited.length > 0) observer.announce?.(`Edited: ${edited.slice(0, MOST_NAMED).join(', ')}${more}`);
    }
    return outcome;
  } finally {
    await warm.close();
    await runner.close();
  }
}

/** The edited files, once they have stopped changing, so that one which is half written is not read. */
async function nextEdit(signal: AbortSignal, look: () => { now: Stamps; edited: string[] }): Promise<string[]> {
  for (let last: Stamps | undefined; !signal.aborted; await sleep(POLL_MS)) {
    const { now, edited } = look();
    if (edited.length > 0 && last && changesBetween(last, now).length === 0) return edited;
    last = now;
  }
  return [];
}
