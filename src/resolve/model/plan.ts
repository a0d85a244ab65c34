import { isCheck, type Action } from '../../actions/action.js';
import { describeExpectation } from '../../actions/describe.js';
import { valuesIn } from '../../actions/texts.js';
import { describeValue } from '../../actions/value.js';
import { describeNode } from '../../page/describe.js';
import type { Snapshot } from '../../page/node.js';
import { failedFor, StepError } from '../../support/errors.js';
import type { Intent, Reading } from '../grammar/intent.js';
import { makesClaim } from '../guard/checks.js';
import { carriesOut } from '../guard/commands.js';
import { Guard } from '../guard/guard.js';
import { carryOut } from '../rules/handlers.js';
import { untilGrounded } from '../rules/scene.js';
import type { Stage, StepContext } from '../stage.js';
import { Fatal, type Attempts } from './attempts.js';
import { claimIn, type Brief } from './brief.js';
import { refuse, type Doubt, type Move } from './move.js';
import { doubtAboutAftermath } from './vet/aftermath.js';
import { doubtAboutCheck } from './vet/checks.js';
import { Fence } from './vet/fence.js';
import { doubtAboutGesture, doubtAboutOutcome } from './vet/gestures.js';
import { doubtAboutLooseEnds, overwrites } from './vet/loose-ends.js';
import { doubtAboutParts } from './vet/parts.js';
import { doubtAboutLastClick, doubtAboutStray } from './vet/strays.js';

const MOST_ACTIONS = 30;

/** How a move stands in the model's reply. */
export interface Standing {
  /** Nothing follows it: with it, the step must be complete. */
  isLast: boolean;
  isSure: boolean;
}

/** The actions of one step that no rule reads. Each is judged before it runs, and so is the whole. */
export class Plan {
  readonly moves: Move[] = [];
  private readonly guard: Guard;
  private readonly fence: Fence;
  private readonly visited = new Set<string>();

  constructor(
    private readonly context: StepContext,
    private readonly stage: Stage,
    private readonly brief: Brief,
    private readonly attempts: Attempts,
  ) {
    this.guard = new Guard(context, 'model', stage.baseUrl);
    this.fence = new Fence(context, stage);
  }

  get done(): string[] {
    return this.moves.map(describeMove);
  }

  /** Whether the moves are the whole step, with no doubt and nothing to warn of. */
  get mayEnd(): boolean {
    const warnings: string[] = [];
    const fault = this.unmet(this.moves) ?? this.doubtAboutWhole(this.moves, (message) => warnings.push(message));
    return fault === undefined && warnings.length === 0;
  }

  async perform(move: Move, standing: Standing): Promise<void> {
    const { stage } = this;
    const { action, node } = move;
    // The move may come from the snapshot that the model saw, some lines ago.
    const now = await stage.look();
    const warnings = this.judge(move, standing, now);
    const act = (): Promise<void> => stage.perform(action, now === move.page ? node : undefined);
    const recorded = stage.performed.length;
    try {
      await (isCheck(action) ? act() : this.fence.around(act));
    } catch (error) {
      const isUntouched =
        stage.performed.length === recorded && (isCheck(action) || failedFor(error, 'not-found', 'ambiguous'));
      throw isUntouched || !(error instanceof StepError) ? error : new Fatal(error);
    }
    this.add(move, warnings, now);
    if (isCheck(action) && this.brief.phrases.length === 0)
      stage.note(`Chosen as proof: expected ${describeExpectation(action)}.`);
  }

  /** Judges a move, and returns what the user should be told if it is then performed. */
  judge(move: Move, { isLast, isSure }: Standing, now: Snapshot = move.page): string[] {
    const { brief, context, stage } = this;
    const { action } = move;
    if (this.moves.length >= MOST_ACTIONS)
      throw new Fatal(
        new StepError('not-understood', `The model did not finish this step in ${MOST_ACTIONS} actions.`),
      );
    if (this.visited.has(signatureOf(move, now)))
      refuse('That was already done on this very page, so the plan is going round in circles.');
    if (brief.kind === 'check' && !isCheck(action) && !move.wording)
      refuse('The step only checks something, so it must not act on the page.');
    if (overwrites(move, this.moves, brief)) refuse('That would overwrite what was just entered, before it is sent.');
    if (!move.wording) this.guard.admit(move, move.page.url);
    this.fence.admit(move);

    const warnings: string[] = [];
    const warn = (message: string): void => void warnings.push(message);
    if (!isCheck(action)) {
      const doubt = doubtAboutGesture(move, brief, context) ?? doubtAboutStray(move, this.moves, brief, isLast);
      this.overrule(doubt, isSure, warn);
    } else if (brief.kind === 'check' || this.moves.length === 0 || makesClaim(brief.guarded)) {
      if (brief.kind === 'action' && this.moves.length === 0) refuse('The step asks for an action.');
      // A check that falls short stays in the spec, so each must earn its place.
      const claim = brief.kind === 'check' ? brief : claimIn(brief);
      this.overrule(doubtAboutCheck(move, claim, stage.before(), context, warn), isSure, warn);
    }
    if (isLast) this.requireWhole([...this.moves, move], isSure, warn);
    return warnings;
  }

  add(move: Move, warnings: readonly string[], before: Snapshot = move.page): void {
    this.moves.push(move);
    this.visited.add(signatureOf(move, before));
    this.attempts.progressed();
    for (const warning of warnings) this.stage.warn(warning);
  }

  /** The model says that nothing more is needed. */
  end(isSure: boolean): void {
    this.requireWhole(this.moves, isSure, (message) => this.stage.warn(message));
  }

  /** Whether the app took what a high-level step sent. A step that names its control asks only for that click. */
  async checkAftermath(isSure: boolean): Promise<void> {
    const { brief, context, moves, stage } = this;
    if (brief.named || stage.dialog || moves.length < 2) return;
    this.overrule(doubtAboutAftermath(moves, await stage.look(), context), isSure, (message) => stage.warn(message));
  }

  /** "I am signed in as…" also claims that it worked. The rules check that, once the model has done the actions. */
  async checkOutcome(): Promise<void> {
    const { context, stage } = this;
    for (const claim of stage.unmet() ? this.claimsLeft(this.moves) : []) {
      await untilGrounded({ context, stage }, (scene) => carryOut(scene, claim));
    }
  }

  private claimsLeft(moves: readonly Move[]): Intent[] {
    const { guarded } = this.brief;
    const isCarriedOut = ({ intents }: Reading): boolean =>
      intents.some((intent) => 'do' in intent) &&
      intents.every((intent) => 'claim' in intent || carriesOut(intent, moves, guarded));
    return guarded.readings.find(isCarriedOut)?.intents.filter((intent) => 'claim' in intent) ?? [];
  }

  /** What a step in words did is known only once it has run. */
  private unmet(moves: readonly Move[]): string | undefined {
    return moves.some(({ wording }) => wording) || this.claimsLeft(moves).length > 0
      ? undefined
      : this.guard.unmet(moves);
  }

  private requireWhole(moves: readonly Move[], isSure: boolean, warn: (message: string) => void): void {
    const unmet = this.unmet(moves);
    if (unmet) refuse(`${unmet} Add the line MORE if other actions are to follow.`);
    this.overrule(this.doubtAboutWhole(moves, warn), isSure, warn);
    const isUnread = this.context.step.type === 'outcome' && this.brief.intents.length === 0;
    if (isUnread && !moves.some(({ action, wording }) => isCheck(action) || wording))
      warn('This step follows Then, but was taken for an action and checks nothing.');
  }

  private doubtAboutWhole(moves: readonly Move[], warn: (message: string) => void): Doubt {
    return moves.every(({ action, wording }) => isCheck(action) && !wording)
      ? undefined
      : (doubtAboutOutcome(moves, this.brief, warn) ??
          doubtAboutLooseEnds(moves, this.brief, this.context.next) ??
          doubtAboutParts(moves, this.brief) ??
          doubtAboutLastClick(moves, this.brief));
  }

  private overrule(doubt: Doubt, isSure: boolean, warn: (message: string) => void): void {
    if (this.attempts.raise(doubt, isSure)) warn(`The model overruled a doubt: ${doubt}`);
  }
}

function describeMove({ action, node, wording }: Move): string {
  if (wording) return wording;
  const values = valuesIn({ ...action, target: undefined, to: undefined }).map((value) =>
    JSON.stringify(describeValue(value)),
  );
  return [verbOf(action), node && describeNode(node), ...values].filter(Boolean).join(' ');
}

function verbOf(action: Action): string {
  if (action.kind === 'setChecked') return action.checked ? 'check' : 'uncheck';
  if (action.kind === 'press') return `press ${action.key}`;
  return isCheck(action) ? 'assert' : action.kind;
}

/** Equal for the same action on a page in the same state. */
function signatureOf({ action, wording }: Move, { url, nodes }: Snapshot): string {
  const controls = nodes.flatMap(({ use, value, state }) => (use ? [value, state.checked, state.expanded] : []));
  return JSON.stringify([action, wording, url, nodes[0]?.text, controls]);
}
