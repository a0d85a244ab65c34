import type { Scenario, Step } from '../features/scenario.js';
import type { Compiled, ScenarioResult } from '../steps/result.js';

interface Leader {
  id: number;
  compiled: Promise<Compiled | undefined>;
  settle(compiled: Compiled | undefined): void;
}

const keyOf = ({ file, line, text, table, docString }: Step): string =>
  JSON.stringify([file, line, text, table, docString]);

/**
 * A step that a Background or an Outline repeats is resolved by the first scenario that has it, and replayed by the
 * others. They wait for that one, so the output is the same with any number of workers.
 */
export class SharedSteps {
  private readonly leaders = new Map<string, Leader>();

  /** In the order in which they will start. */
  constructor(private readonly scenarios: readonly Scenario[]) {
    scenarios.forEach(({ steps }, id) => {
      for (const key of steps.map(keyOf).filter((each) => !this.leaders.has(each))) {
        let settle: Leader['settle'] = () => {};
        const compiled = new Promise<Compiled | undefined>((resolve) => (settle = resolve));
        this.leaders.set(key, { id, compiled, settle });
      }
    });
  }

  servedFor(id: number, cached: readonly (Compiled | undefined)[]): Promise<(Compiled | null)[]> {
    const served = this.stepsOf(id).map(async (step, index) => {
      const leader = this.leaders.get(keyOf(step));
      return cached[index] ?? (leader && leader.id < id ? await leader.compiled : undefined) ?? null;
    });
    return Promise.all(served);
  }

  /** Call once a scenario has ended, however it did. */
  publish(id: number, result: ScenarioResult): void {
    this.stepsOf(id).forEach((step, index) => {
      const [leader, done] = [this.leaders.get(keyOf(step)), result.steps[index]];
      if (leader?.id === id)
        leader.settle(done?.status === 'passed' ? { actions: done.actions, evidence: done.evidence } : undefined);
    });
  }

  private stepsOf(id: number): Step[] {
    return this.scenarios[id]?.steps ?? [];
  }
}
