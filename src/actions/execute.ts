import type { Locator, Page } from '@playwright/test';
import { StepError } from '../support/errors.js';
import type { Action } from './action.js';
import { tab, type Assertion, type Listening, type State, type Statement, type Variable } from './code.js';
import { evaluate, type Reference, type Scope } from './evaluate.js';
import { explain, FalseAssertion } from './explain.js';
import { setProjectRoot } from './helpers/project.js';
import type { Chain } from './locator.js';
import { lowerChain } from './lower/chain.js';
import { lower } from './lower/lower.js';
import type { Reveal } from './match.js';
import type { Runtime } from './runtime.js';
import { describeValue } from './value.js';

export { Runtime, type RuntimeOptions } from './runtime.js';

export function toLocator(root: Page | Locator, chain: Chain, reveal: Reveal = describeValue): Locator {
  const page = 'page' in root ? root.page() : root;
  const resolve = (reference: Reference): unknown => {
    if (reference.is === 'tab') return reference.name === 'root' ? root : page;
    return reveal([reference.is === 'remembered' ? { variable: reference.name } : { unique: true }]);
  };
  const scope = { resolve, env: (secret: string) => reveal([{ secret }]), timeout: 0 };
  return evaluate(lowerChain(chain, tab(), tab('root')), scope) as Locator;
}

/** Does, once, what the action's lines in a spec do. Throws only StepError. */
export async function execute(action: Action, runtime: Runtime, { timeout }: { timeout: number }): Promise<void> {
  setProjectRoot(runtime.root);
  // To Playwright, 0 means for ever.
  const execution = new Execution(runtime, Math.max(timeout, 1));
  try {
    await execution.runAll(lower(action));
  } catch (error) {
    const isClosed = runtime.tabs.get(action.tab ?? 'page')?.isClosed();
    if (isClosed && error instanceof FalseAssertion) throw new StepError('environment', 'The tab has closed.');
    throw explain(error, action, { acted: execution.acted, mask: runtime.mask });
  }
}

const NEVER_SET: Partial<Record<State, string>> = {
  dialogs: 'No dialog has appeared.',
  download: 'Nothing has been downloaded.',
  response: 'No earlier step sent a request.',
  rows: 'No earlier step ran a query.',
};

/** A poll that is cut short has no value at all. */
const SHORTEST_POLL = 500;

class Execution implements Scope {
  /** A call has completed, so the page may have changed. */
  acted = false;

  constructor(
    private readonly runtime: Runtime,
    readonly timeout: number,
  ) {}

  env(name: string): string {
    return this.runtime.env(name);
  }

  resolve(reference: Reference): unknown {
    const { runtime, timeout } = this;
    switch (reference.is) {
      case 'tab':
        return runtime.pageOf(reference.name);
      case 'remembered':
        return runtime.recall(reference.name);
      case 'fixture':
        return runtime.fixture(reference.name);
      case 'state':
        if (runtime.state.has(reference.name)) return runtime.state.get(reference.name);
        throw new StepError('false', NEVER_SET[reference.name] ?? `There is no ${reference.name}.`);
      case 'function':
        return async () => {
          for (const action of reference.actions) {
            await execute(action, runtime, { timeout });
            this.acted = true;
          }
        };
      case 'custom':
        return async (...args: unknown[]) => {
          const step = (await runtime.loadModule(reference.module))[reference.name];
          if (typeof step === 'function') return step(...args);
          throw new StepError('environment', `${reference.module} exports no function "${reference.name}".`);
        };
    }
  }

  async runAll(statements: Statement[]): Promise<void> {
    for (const statement of statements) await this.run(statement);
  }

  private async run(statement: Statement): Promise<void> {
    switch (statement.do) {
      case 'call':
        await evaluate(statement.call, this);
        this.acted ||= statement.call.name !== 'settled';
        return;
      case 'assign':
        return this.store(statement.to, await evaluate(statement.value, this));
      case 'if':
        if (await evaluate(statement.condition, this)) await this.runAll(statement.then);
        return;
      case 'repeat':
        for (let turn = 0; turn < statement.times; turn++) await this.run({ do: 'call', call: statement.call });
        return;
      case 'assert':
        return this.assert(statement);
      case 'listen':
        return this.listen(statement);
    }
  }

  private store(variable: Variable, value: unknown): void {
    if (variable.is === 'tab') this.runtime.tabs.set(variable.name, value as Page);
    else if (variable.is === 'state') this.runtime.state.set(variable.name, value);
    else this.runtime.variables.set(variable.name, value as string);
  }

  private async assert(assertion: Assertion): Promise<void> {
    const { how, subject, matcher, negated } = assertion;
    const args = assertion.args.map((arg) => evaluate(arg, this));
    const expect = this.runtime.expect.configure({
      timeout: Math.max(this.timeout, how === 'poll' ? SHORTEST_POLL : 1),
    });
    let seen: { actual: unknown } | undefined;
    let unreadable: unknown;
    const read = async (): Promise<unknown> => {
      try {
        seen = { actual: await evaluate(subject, this) };
        return seen.actual;
      } catch (error) {
        throw (unreadable = error);
      }
    };
    const matchers = how === 'poll' ? expect.poll(read) : expect(await read());
    try {
      await Reflect.get(negated ? matchers.not : matchers, matcher)(...args);
    } catch (error) {
      throw unreadable ?? new FalseAssertion(error, how === 'page' ? undefined : seen);
    }
  }

  private async listen({ tab: opener, events, during }: Listening): Promise<void> {
    const page = evaluate(opener, this) as Page;
    // The action gets its full time first, so that a missing control is not reported as a missing event.
    const options = { timeout: this.timeout * 2 + 1000 };
    const arrivals = events.map(({ event }) => {
      const arrival =
        event === 'page'
          ? page.context().waitForEvent(event, options)
          : page.waitForEvent(event as 'download', options);
      return arrival.catch(() => undefined);
    });
    await this.run({ do: 'call', call: during });
    for (const [index, { event, into }] of events.entries()) {
      const value = await arrivals[index];
      const what = { page: 'new tab', download: 'download', filechooser: 'file chooser' }[event];
      if (!value) throw new StepError('false', `The action was done, but no ${what} followed.`);
      this.store(into, value);
    }
  }
}
