import { isCheck } from '../../actions/action.js';
import type { Catalogue } from '../../custom/catalogue.js';
import type { LiveSnapshot } from '../../page/live-snapshot.js';
import { messageOf, StepError } from '../../support/errors.js';
import { readStep } from '../grammar/read.js';
import type { Stage, StepContext } from '../stage.js';
import { Attempts, Fatal } from './attempts.js';
import { briefOf, type Brief } from './brief.js';
import { consult, type Answer } from './consult.js';
import { groundCheck } from './ground-check.js';
import { groundGesture, relocated, type Ground } from './ground.js';
import { readLine, usesRows } from './line.js';
import { refuse, type Move } from './move.js';
import { Plan, type Standing } from './plan.js';
import { admitWords, wordsIn } from './worded.js';

/** Decides on a model's first move for a step that the rules read too. Throws to refuse it. */
export type Referee = (move: Move) => Promise<void>;

/** One step's exchange with the model: ask, ground, judge, perform, until it is done or cannot be. */
export class Dialogue {
  private readonly brief: Brief;
  private readonly attempts: Attempts;
  private readonly plan: Plan;
  private line: string | undefined;
  /** The lines that ran before the rest of their reply was refused. Sent again, they do not run again. */
  private ran: string[] = [];

  constructor(
    private readonly context: StepContext,
    private readonly stage: Stage,
    private readonly custom: Catalogue,
    private readonly referee?: Referee,
  ) {
    this.brief = briefOf(context);
    this.attempts = new Attempts(context);
    this.plan = new Plan(context, stage, this.brief, this.attempts);
  }

  async run(): Promise<void> {
    const { context, stage, brief, attempts, plan } = this;
    for (;;) {
      let answer: Answer | undefined;
      this.line = undefined;
      try {
        const { problems, refused } = attempts;
        answer = await consult({
          context,
          stage,
          brief,
          custom: this.custom.steps,
          done: plan.done,
          moves: plan.moves,
          problems,
          refused,
          mayEnd: plan.mayEnd,
        });
        if (answer.choice) refused.add(answer.choice);
        if (!(await this.follow(answer)) || this.leavesQuestionOpen()) continue;
        this.line = undefined;
        await plan.checkAftermath(answer.reply.is === 'lines' && answer.reply.sure);
        break;
      } catch (error) {
        attempts.record(error, this.line, answer?.seen?.closest ?? []);
      }
    }
    await plan.checkOutcome();
    if (plan.moves.length > 1) stage.note(`The model's plan: ${plan.done.join('; ')}.`);
  }

  /** Performs a whole reply that was written unasked, as an agent's is. A refusal goes back to its writer. */
  async take(answer: Answer): Promise<void> {
    await this.follow(answer).catch((error: unknown) => {
      const isOverruled = answer.reply.is === 'lines' && answer.reply.sure && /\bSURE\b/.test(messageOf(error));
      if (!isOverruled) throw error;
      return this.follow(answer);
    });
    await this.plan.checkOutcome();
  }

  /** The model could not know that its last click would ask "Are you sure?". Unanswered, that undoes the step. */
  private leavesQuestionOpen(): boolean {
    const { next, language } = this.context;
    const asks = this.stage.dialog !== undefined && this.stage.dialog.type !== 'alert';
    if (!asks || this.brief.named || this.referee) return false;
    const intents = next ? readStep(next, language).flatMap((reading) => reading.intents) : [];
    return !intents.some((intent) => ('do' in intent ? intent.do === 'answerDialog' : intent.claim === 'dialog'));
  }

  /** Whether the step is now complete. */
  private async follow({ reply, seen }: Answer): Promise<boolean> {
    if (reply.is !== 'lines') {
      const verdict = reply.is === 'false' ? 'finds the claim false' : 'finds no way to do this here';
      throw new Fatal(
        new StepError(
          reply.is === 'false' ? 'false' : 'not-found',
          `The model ${verdict}${reply.why ? `: ${reply.why}` : '.'}`,
        ),
      );
    }
    // One line off the allow-list, and none of the reply runs.
    for (const line of reply.lines) if (!wordsIn((this.line = line))) readLine(line, this.context);
    if (reply.lines.length === 0 && reply.more) refuse('The reply holds no line of Playwright.');
    if (reply.lines.length === 0) this.plan.end(reply.sure);
    for (const [index, line] of reply.lines.entries()) {
      this.line = line;
      if (index < reply.lines.length - 1 && this.ran[index] === line) continue;
      this.ran.length = Math.min(this.ran.length, index);
      const standing = { isLast: index === reply.lines.length - 1 && !reply.more, isSure: reply.sure };
      const words = wordsIn(line);
      if (words && !this.referee) await this.performWords(words, standing, seen?.page);
      else if (await this.performLine(line, standing, seen)) return true;
      this.ran.push(line);
    }
    this.ran = [];
    return !reply.more;
  }

  /** True if the referee has accepted the line, which is then not performed. */
  private async performLine(line: string, standing: Standing, seen: Answer['seen']): Promise<boolean> {
    const { context, brief, stage, plan, referee } = this;
    const action = readLine(line, context);
    if (stage.dialog && plan.moves.length > 0) refuse('A native dialog is open.');
    // Row numbers belong to the page that the model saw, and so does a first check: a toast may have gone since.
    const isAsSeen = usesRows(action) || (isCheck(action) && plan.moves.length === 0);
    const ground: Ground = { ...(isAsSeen && seen ? seen : { page: await stage.look(), rows: [] }), brief, context };
    const move = action.kind === 'check' ? await groundCheck(action, ground) : await groundGesture(action, ground);
    if (referee) await referee(move);
    else await plan.perform(isCheck(action) ? move : { ...move, action: await relocated(move, ground) }, standing);
    return referee !== undefined;
  }

  private async performWords(text: string, standing: Standing, seen: LiveSnapshot | undefined): Promise<void> {
    const { context, stage, plan } = this;
    // Looking at the page would dismiss an open dialog.
    const page = seen ?? plan.moves.at(-1)?.page ?? stage.before() ?? (await stage.look());
    const move = { ...admitWords(text, this.custom, this.brief, context), node: undefined, page };
    const warnings = plan.judge(move, standing);
    await context.runStep(text).catch((error: unknown) => {
      throw error instanceof StepError ? new Fatal(error) : error;
    });
    plan.add(move, warnings);
  }
}
