import { placementOf, requireCollected } from '../compile/means.js';
import { headingOf, NO_STEPS, unrun } from '../compile/unrun.js';
import type { Scenario } from '../features/scenario.js';
import { exitCodeOf, failedStepOf, NO_USAGE, type Outcome } from '../report/outcome.js';
import type { Remote } from '../runner/channel.js';
import type { ScenarioResult, StepResult } from '../steps/result.js';
import { InputError } from '../support/errors.js';
import { Draft } from './draft.js';
import { readInstruction, withKeyword, withoutSecrets, withSecretsRead } from './instruction.js';
import { playStep } from './play.js';
import type { Sight, Take } from './protocol.js';
import { Store } from './store.js';
import type { Studio } from './studio.js';

/** A recording at one moment. Undoing a step goes back to the one before. */
interface State {
  draft: Draft;
  /** Of a scenario that has no step yet, and so is not in the file. */
  title?: string | undefined;
  /** The current scenario, as it last passed. */
  passed?: ScenarioResult | undefined;
}

export interface Attempt {
  result: StepResult;
  /** It failed after it had changed the page, so the scenario must be replayed. */
  leftTrace: boolean;
}

/**
 * One feature file, written step by step on a live page. The file is the truth: it is saved after each step with its
 * spec and cache, and an edit from outside is followed. Call one method at a time.
 */
export class Recording {
  /** Why the current scenario does not replay. Until it does, no step can be added. */
  broken: ScenarioResult | undefined;
  /** Where the browser was after the last step. */
  sight: Sight | undefined;
  private past: State[] = [];
  /** The page, while it is as the current scenario leaves it, and how many steps it has had. */
  private live: { take: Remote<Take>; done: number } | undefined;
  /** What each scenario last did in this recording, by its place in the file. */
  private readonly ran = new Map<number, ScenarioResult>();

  private constructor(
    readonly studio: Studio,
    readonly store: Store,
    private state: State,
  ) {}

  /** Compiles what is stale in an existing file, and replays its last scenario, unless `title` names another. */
  static async open(file: string, studio: Studio, title?: string): Promise<Recording> {
    const { context, means, secrets } = studio;
    const store = new Store(file, context, placementOf(context, means.runner), secrets);
    const recording = new Recording(studio, store, { draft: await Draft.of(undefined, file, context.settings) });
    await recording.load(title);
    await recording.page();
    return recording;
  }

  get title(): string {
    return this.studio.secrets.mask(this.state.title ?? this.state.draft.last?.title ?? '');
  }

  get outcome(): Outcome {
    const { files, reported, planned } = this.store;
    const scenarios = planned.flatMap(({ scenario }, index) => {
      const result = this.ran.get(index) ?? reported.find((each) => each.scenario.line === scenario.line);
      return result && files ? [{ ...result, spec: files.specPath }] : [];
    });
    const isBehind = files?.hasConflict === true || scenarios.length < planned.length;
    const usage = this.studio.means.models?.usage() ?? NO_USAGE;
    return { scenarios, usage, exitCode: Math.max(exitCodeOf(scenarios), Number(isBehind)) };
  }

  /** Performs an instruction, and saves it if it passes. `code` is an agent's lines for it. */
  async step(words: string, code?: string, onResult?: (result: StepResult) => void): Promise<Attempt> {
    const take = await this.page();
    this.requireWhole();
    const before = this.state;
    const { draft, title } = before;
    let typed = readInstruction(words, this.store.file, draft.language);
    if (draft.hasKeywords)
      typed = withKeyword(typed, title === undefined ? draft.ownSteps.at(-1) : undefined, draft.language);
    const { steps } = (await draft.withStep(typed, title)).last!;
    await this.studio.requireSecrets(steps);
    const live = this.live!;
    // The first step of a list may bring the start page with it.
    const opening = steps.slice(live.done, -1);
    this.live = undefined;
    let result: StepResult | undefined;
    for (const step of [...opening, steps.at(-1)!]) {
      if (result?.status !== 'failed')
        result = await playStep(take, { step, isNew: true, ...(!step.implied && { code }) }, this.studio.secrets);
    }
    if (result!.status === 'failed') {
      onResult?.(result!);
      if ((await take.retract()) && opening.length === 0) this.live = live;
      return { result: result!, leftTrace: !this.live && live.done > 0 };
    }
    const written = withoutSecrets(typed, result!);
    onResult?.({ ...result!, step: { ...result!.step, text: written.text } });
    await this.advance(before, await draft.withStep(written, title), take);
    // Its own warnings: the saved one also has that of a dialog which the next step may yet answer.
    return { result: { ...this.state.passed!.steps.at(-1)!, warnings: result!.warnings }, leftTrace: false };
  }

  /** Drops the last step, and returns it. `hadActed` says that the scenario must be replayed to be rid of it. */
  async undo(): Promise<{ step: string; hadActed: boolean }> {
    await this.follow();
    const { draft, title } = this.state;
    const step = title === undefined ? draft.ownSteps.at(-1) : undefined;
    if (!step) throw new InputError('This scenario has no step to undo.');
    const { live, index } = this;
    const shown = (this.state.passed ?? this.broken)?.steps.at(-1)?.step ?? step;
    const earlier = this.past.pop() ?? { draft: await draft.withoutLastStep() };
    const isClean = live !== undefined && !this.broken && (await live.take.retract().catch(() => false));
    this.store.writeFeature(earlier.draft.text);
    this.state = earlier;
    this.broken = undefined;
    this.live =
      isClean && (await earlier.draft.current(earlier.title)).steps.length === live.done - 1
        ? { ...live, done: live.done - 1 }
        : undefined;
    if (this.live && earlier.title === undefined) earlier.passed = await this.soFar(this.live.take);
    await this.keep(index, earlier.passed);
    return { step: this.studio.secrets.mask(shown.keyword + shown.text), hadActed: !this.live };
  }

  /** Begins another scenario, or renames one that has no step yet. */
  async begin(title: string): Promise<void> {
    await this.follow();
    const name = this.state.draft.unusedTitle(title);
    const next = { draft: this.state.draft, title: name };
    await next.draft.current(name);
    if (this.state.title === undefined) {
      await this.save();
      [this.live, this.broken, this.past] = [undefined, undefined, []];
    }
    this.state = next;
    await this.page();
  }

  /** Replays the current scenario from its start, telling the observer of each step. */
  async run(): Promise<void> {
    await this.follow();
    await this.replay(false);
  }

  /** Every step is saved already. This adds what the page has done since, such as a late dialog. */
  async save(): Promise<void> {
    await this.follow();
    const canTell = this.live && this.state.title === undefined && !this.broken;
    const passed = canTell ? await this.soFar(this.live!.take).catch(() => undefined) : undefined;
    await (passed ? this.keep(this.index, (this.state.passed = passed)) : this.store.save(this.index, undefined));
  }

  /** The page as the current scenario leaves it, or where it fails. If need be, it is replayed to get there. */
  async page(): Promise<Remote<Take>> {
    await this.follow();
    // The window may have been closed, or its worker may have died.
    const sight = await this.live?.take.sight().catch(() => undefined);
    if (sight) this.sight = sight;
    else await this.replay(this.state.passed !== undefined);
    return this.live!.take;
  }

  /** Closes the browser and the config's `webServer`, so that another command can start them. */
  async pause(): Promise<void> {
    this.live = undefined;
    // That command may rewrite the cache, which is then newer than anything remembered here.
    for (const state of this.past) state.passed = undefined;
    this.ran.clear();
    await this.studio.browser.close();
  }

  private get index(): number {
    return this.state.draft.feature.scenarios.length - (this.state.title === undefined ? 1 : 0);
  }

  private requireWhole(): void {
    const failed = this.broken && failedStepOf(this.broken);
    if (!failed) return;
    throw new InputError(`No step can be added while this one fails: ${failed.step.keyword}${failed.step.text}`, {
      place: failed.step,
      hint: 'Undo back to it, mend it in the file, replay once the app is ready, or begin another scenario.',
    });
  }

  private async advance(before: State, draft: Draft, take: Remote<Take>): Promise<void> {
    // A step may take long, and the file must not be overwritten if somebody has edited it meanwhile.
    if (this.store.readFeature() !== before.draft.text)
      throw new InputError(`${this.store.file} was edited meanwhile, so the step is not saved.`);
    this.store.writeFeature(draft.text);
    this.past.push(before);
    this.state = { draft };
    this.state.passed = await this.soFar(take);
    try {
      await this.keep(this.index, this.state.passed);
    } catch (error) {
      // The target cannot express the step, or the disk is full.
      if (!(error instanceof InputError)) throw error;
      this.store.writeFeature((this.state = this.past.pop()!).draft.text);
      throw error;
    }
    this.live = { take, done: draft.last!.steps.length };
    this.sight = await take.sight().catch(() => undefined);
  }

  /** The page was opened before the scenario had its place in the file, and perhaps its name. */
  private async soFar(take: Remote<Take>): Promise<ScenarioResult> {
    const [result, scenario] = [await take.soFar(), this.state.draft.last!];
    const steps = result.steps.map((step, index) =>
      withSecretsRead(step).step.text === scenario.steps[index]?.text ? withSecretsRead(step) : step,
    );
    return { ...result, steps, scenario: headingOf(scenario, this.studio.secrets) };
  }

  private async keep(index: number, given: ScenarioResult | undefined): Promise<void> {
    const scenario = this.state.draft.feature.scenarios[index];
    // Its background may pass, but a test without steps must not.
    const result = scenario?.steps.length === 0 ? unrun(scenario, this.studio.secrets, NO_STEPS) : given;
    if (result) this.ran.set(index, result);
    else this.ran.delete(index);
    await this.store.save(index, result);
  }

  private async follow(): Promise<void> {
    if (this.store.readFeature() === this.state.draft.text) return;
    this.studio.context.observer.announce?.(`${this.store.file} has changed, and is read again.`);
    await this.load(this.state.title);
  }

  private async load(wanted: string | undefined): Promise<void> {
    const { store, studio } = this;
    const draft = await Draft.of(store.readFeature(), store.file, studio.context.settings);
    await store.load();
    requireCollected(studio.context, studio.means.runner, store);
    const title = draft.titleToBegin(wanted);
    [this.live, this.broken, this.past] = [undefined, undefined, []];
    this.state = { draft, title };
    this.ran.clear();
    for (const [index, { scenario, stale }] of store.planned.slice(0, title === undefined ? -1 : undefined).entries()) {
      if (!stale || scenario.steps.length === 0) continue;
      const result = await (await this.play(scenario, index, false)).take.finish();
      studio.context.observer.scenarioEnded?.(result);
      await this.keep(index, result);
    }
  }

  private async replay(isQuiet: boolean): Promise<void> {
    const { index, state } = this;
    const scenario = await state.draft.current(state.title);
    this.live = undefined;
    await this.store.load();
    const { take, hasFailed } = await this.play(scenario, index, isQuiet || scenario.steps.length === 0);
    const result = await (hasFailed ? take.finish() : take.soFar());
    this.broken = result.status === 'failed' ? result : undefined;
    if (this.broken || (!isQuiet && scenario.steps.length > 0)) {
      this.studio.context.observer.scenarioEnded?.({ ...result, warnings: [] });
    }
    this.live = { take, done: scenario.steps.length };
    if (state.title === undefined && !this.broken) state.passed = result;
    if (state.title === undefined) await this.keep(index, result);
    this.sight = await take.sight().catch(() => undefined);
  }

  private play(scenario: Scenario, index: number, isQuiet: boolean): ReturnType<Studio['play']> {
    const { runnablePath: path, files, planned } = this.store;
    const setting = { path, tags: scenario.tags, baseUrl: files?.baseUrl };
    return this.studio.play(scenario, setting, planned[index]?.served ?? [], isQuiet);
  }
}
