import { describe, expect, it } from 'vitest';
import type { Step } from '../../src/features/scenario.js';
import { runSteps } from '../support/live.js';

const GREETER = `<label>Name <input id="name"></label>
  <button onclick="out.textContent = 'Hello ' + document.getElementById('name').value">Greet</button><p id="out"></p>`;
const GREET = ['When I type "Ann" into "Name"', 'And I click "Greet"', 'Then I should see "Hello Ann"'];

const part = (text: string, line: number): Step => ({ keyword: '', text, type: 'unknown', file: 'phrases.txt', line });

describe('a session', () => {
  it('records what it ran, with evidence, and it replays', async () => {
    const seen: string[] = [];
    const run = await runSteps(GREETER, GREET, { progress: (result, index) => seen.push(`${index} ${result.status}`) });
    expect(run.failure).toBeUndefined();
    expect(run.results.map(({ actions }) => actions.map(({ kind }) => kind))).toEqual([['fill'], ['click'], ['check']]);
    expect(run.results.map(({ by }) => by)).toEqual(['rules', 'rules', 'rules']);
    expect(run.results[1]!.evidence).toMatchObject([{ role: 'button', name: 'Greet' }]);
    expect(run.results.flatMap(({ warnings }) => warnings)).toEqual([]);
    expect(seen).toEqual(['0 passed', '1 passed', '2 passed', '3 passed']);
    await run.replay();
  });

  it('replays cached steps, and resolves afresh one whose locator is gone', async () => {
    const first = await runSteps(GREETER, GREET);
    const stale = { actions: [{ kind: 'click', target: [{ by: 'testId', id: 'gone' }] }], evidence: [null] } as never;
    const second = await runSteps(GREETER, GREET, { cached: first.results.with(1, stale) });
    expect(second.results.map(({ by }) => by)).toEqual(['cache', 'rules', 'cache']);
    expect(second.code).toBe(first.code);
    expect(second.results[0]!.evidence).toEqual(first.results[0]!.evidence);
  });

  it('skips what follows a failure, and calls the hook only for steps that ran', async () => {
    const shots: string[] = [];
    const steps = ['Then I should see "Goodbye"', 'And I click "Greet"'];
    const run = await runSteps(GREETER, steps, { afterStep: ({ status }) => shots.push(status) });
    expect(run.results.map(({ status }) => status)).toEqual(['failed', 'skipped']);
    expect(run.failure?.reason).toBe('false');
    expect(shots).toEqual(['passed', 'failed']);
  });

  it('runs a phrase inside one step, and names the part that fails', async () => {
    const parts = [part('I type "Ann" into "Name"', 2), part('I click "Greet"', 3)];
    const failing = [part('I click "Wave"', 7)];
    const run = await runSteps(GREETER, [
      { text: 'I greet Ann', parts },
      { text: 'I wave', parts: failing },
    ]);
    expect(run.results[0]!.actions.map(({ kind }) => kind)).toEqual(['fill', 'click']);
    expect(run.failure?.message).toContain('phrases.txt:7');
  });

  it('wraps a sign-in with its trailing checks as the proof, from the cache too', async () => {
    const parts = GREET.map((text, index) => part(text.replace(/^\w+ /, ''), index + 2));
    const steps = [{ text: 'I am signed in as Ann', parts, signsIn: true as const }];
    const first = await runSteps(GREETER, steps);
    expect(first.results[0]!.actions).toMatchObject([
      {
        kind: 'signIn',
        name: 'I am signed in as Ann',
        actions: [{ kind: 'fill' }, { kind: 'click' }],
        proof: [{ kind: 'check' }],
      },
    ]);
    const second = await runSteps(GREETER, steps, { cached: first.results });
    expect(second.results[0]).toMatchObject({ by: 'cache', actions: first.results[0]!.actions });
  });

  it('warns of a check that held before its action, and of a scenario that checks nothing', async () => {
    const idle = await runSteps('<p>Saved</p><button>Save</button>', [
      'When I click "Save"',
      'Then I should see "Saved"',
    ]);
    expect(idle.results[1]!.warnings).toEqual([expect.stringContaining('already held')]);
    expect(idle.scenario.warnings).toEqual([]);
    const blind = await runSteps(GREETER, ['When I click "Greet"']);
    expect(blind.scenario.warnings).toEqual([expect.stringContaining('checks nothing')]);
  });

  it('refuses a check that passes whatever value it expects', async () => {
    const text = { by: 'text', match: { value: 'Hello', mode: 'words' } } as const;
    const target = [text, { by: 'or' as const, other: [{ by: 'role' as const, role: 'button' }] }];
    const run = await runSteps(GREETER, [
      {
        text: 'Then I should see "Hello"',
        resolver: (_, stage) => stage.perform({ kind: 'check', target, claim: { is: 'visible' } }),
      },
    ]);
    expect(run.failure?.message).toContain('expected value is altered');
  });
});
