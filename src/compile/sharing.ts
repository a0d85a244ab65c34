import { serve, type Precedent } from '../cache/align.js';
import type { Scenario, Step } from '../features/scenario.js';
import type { Compiled, ScenarioResult } from '../steps/result.js';

interface Leader {
  id: number;
  steps: Promise<Precedent[]>;
  settle(steps: Precedent[]): void;
}

const keyOf = ({ file, line, text, table, docString }: Step): string =>
  JSON.stringify([file, line, text, table, docString]);

/**
 * A step that a Background or an Outline repeats is resolved by the first scenario that has it, and replayed by the
 * others. They wait for that one, so the output is the same with any number of workers.
 */
export class SharedSteps {
  private readonly all: Leader[];
  private readonly leaders = new Map<string, Leader>();

  /** In the order in which they will start. */
  constructor(private readonly scenarios: readonly Scenario[]) {
    this.all = scenarios.map(({ steps }, id) => {
      let settle: Leader['settle'] = () => {};
      const leader = { id, steps: new Promise<Precedent[]>((resolve) => (settle = resolve)), settle };
      for (const key of steps.map(keyOf)) if (!this.leaders.has(key)) this.leaders.set(key, leader);
      return leader;
    });
  }

  servedFor(id: number, cached: readonly (Compiled | undefined)[]): Promise<(Compiled | null)[]> {
    const offers = new Map<Leader, Promise<(Compiled | undefined)[]>>();
    const served = this.stepsOf(id).map(async (step, index) => {
      const leader = this.leaders.get(keyOf(step));
      if (cached[index] || !leader || leader.id >= id) return cached[index] ?? null;
      if (!offers.has(leader)) offers.set(leader, this.offerOf(leader, id));
      return (await offers.get(leader))?.[index] ?? null;
    });
    return Promise.all(served);
  }

  /** Call once a scenario has ended, however it did. */
  publish(id: number, result: ScenarioResult): void {
    const steps = this.stepsOf(id).map((step, index): Precedent => {
      const { status, actions = [], evidence = [] } = result.steps[index] ?? {};
      return { ...step, status: status === 'passed' ? status : 'failed', actions, evidence };
    });
    this.all[id]?.settle(steps);
  }

  /** Another row of an Outline is an edit of the leader's, so "that row" is not served when it is another row. */
  private async offerOf(leader: Leader, id: number): Promise<(Compiled | undefined)[]> {
    const places = new Map(this.stepsOf(leader.id).map((step, index) => [keyOf(step), index]));
    const steps = this.stepsOf(id);
    return serve(
      steps,
      await leader.steps,
      steps.map((step) => places.get(keyOf(step))),
    );
  }

  private stepsOf(id: number): Step[] {
    return this.scenarios[id]?.steps ?? [];
  }
}
