import { sessionOptionsOf, type Handover } from '../../compile/worker.js';
import type { Scenario, Step } from '../../features/scenario.js';
import type { LiveSnapshot } from '../../page/live-snapshot.js';
import { recordOf, rowsOf, type Row } from '../../page/rows.js';
import { resolveByRules } from '../../resolve/rules/resolver.js';
import { openSecrets } from '../../secrets/open.js';
import type { Secrets } from '../../secrets/secrets.js';
import { isPassive } from '../../steps/driver.js';
import type { ScenarioResult, StepResult } from '../../steps/result.js';
import { Session } from '../../steps/session.js';
import type { Helpers, Order, Sight, Start, Take } from '../protocol.js';
import { checksForChange } from './changes.js';
import { highlight } from './highlight.js';

const MOST_LABELS = 2_000;
const MOST_SUGGESTIONS = 8;

/** A session that is given its steps one at a time. `begin` comes first. */
export class LiveTake implements Take {
  private session!: Session;
  private secrets!: Secrets;
  private scenario!: Scenario;
  private isWatched = false;
  /** The page as it was last seen, as it was before the last action, and as its rows were last listed. */
  private pages: Partial<Record<'seen' | 'earlier' | 'listed', LiveSnapshot | undefined>> = {};

  constructor(
    private readonly handover: Handover,
    private readonly helpers: Helpers,
  ) {}

  async begin({ scenario, settings, data, plan, hasModel, hasUser }: Start): Promise<void> {
    const { askModel, choose } = this.helpers;
    this.scenario = scenario;
    this.secrets = openSecrets(settings.root, process.env, plan);
    this.session = await Session.open({
      ...sessionOptionsOf(this.handover),
      scenario,
      settings,
      data,
      secrets: this.secrets,
      host: { askModel: hasModel ? askModel : undefined, choose: hasUser ? choose : undefined },
      showTarget: async (target) => this.isWatched && settings.headed && highlight(target),
    });
  }

  async run({ step, served, code, isNew = false, adopted }: Order): ReturnType<Take['run']> {
    for (const [name, value] of Object.entries(adopted)) this.secrets.keep(name, value);
    if (isNew) this.scenario.steps.push(step);
    this.isWatched = isNew;
    const result = await (code === undefined ? this.session.run(step, served) : this.runLines(step, code));
    this.isWatched = false;
    if (!result.actions.every(isPassive) || result.actions.some(({ kind }) => kind === 'switchTab')) {
      this.pages = { earlier: this.pages.seen };
    }
    return { result, adopted: this.secrets.adopted() };
  }

  retract(): boolean {
    this.scenario.steps.pop();
    return this.session.retract();
  }

  soFar(): Promise<ScenarioResult> {
    return this.session.soFar();
  }

  finish(): Promise<ScenarioResult> {
    return this.session.finish();
  }

  async sight(): Promise<Sight> {
    const page = await this.look();
    const { url = '', title = '' } = page ?? {};
    const rows = page ? rowsOf(page).toSorted((a, b) => Number(!a.node.use) - Number(!b.node.use)) : [];
    const names = rows.flatMap(({ name, node }) => [name, ...(node.options ?? []).map(({ label }) => label)]);
    const labels = [...new Set(names)].filter((name) => name !== '' && name.length <= 80).slice(0, MOST_LABELS);
    const { mask } = this.secrets;
    return { url: mask(url), title: mask(title), dialog: this.session.dialog, labels: labels.map(mask) };
  }

  async rows(words: string, limit: number): ReturnType<Take['rows']> {
    const page = (this.pages.listed = await this.look());
    const wanted = words.toLowerCase().split(/\s+/);
    const isWanted = ({ role, name, value, context }: Row): boolean =>
      wanted.every((word) => `${role} ${name} ${value} ${context}`.toLowerCase().includes(word));
    const rows = page ? rowsOf(page).filter(isWanted) : [];
    return { rows: rows.slice(0, limit).map(recordOf), total: rows.length };
  }

  async suggest(): Promise<string[]> {
    const now = await this.look();
    const { message = '' } = this.session.dialog ?? {};
    if (!now) return /^[^"\n]+$/.test(message) ? [`the dialog should say "${message}"`] : [];
    const holding: string[] = [];
    for (const text of checksForChange(this.pages.earlier, now, this.secrets.mask)) {
      if (holding.length < MOST_SUGGESTIONS && (await this.holds(text))) holding.push(text);
    }
    return holding;
  }

  /** Tries a check as a step, so that none is offered which would be refused. */
  private async holds(text: string): Promise<boolean> {
    const step: Step = { keyword: '', text, type: 'outcome', file: this.scenario.file, line: 0 };
    const { status } = await this.session.runWith(step, resolveByRules, 'rules');
    this.session.retract();
    return status === 'passed';
  }

  private async runLines(step: Step, code: string): Promise<StepResult> {
    // It brings the line parser, which is slow to load.
    const { agentResolver } = await import('./agent.js');
    return this.session.runWith(step, agentResolver(code, this.pages.listed));
  }

  private async look(): Promise<LiveSnapshot | undefined> {
    const page = await this.session.look();
    if (page) this.pages.seen = page;
    return page;
  }
}
