import { expect, it } from 'vitest';
import { runSteps } from '../support/live.js';

const STEPS = `
export async function record({ page, calls }, ...args) { calls.push([await page.title(), ...args]); }
record.step = { expression: 'I click {string} {int} times', description: 'Takes over a built-in wording' };
export function wrong() { throw new Error('As planned'); }
wrong.step = { expression: 'it goes wrong', description: 'Throws' };`;
const options = { files: { 'steps/own.mjs': STEPS }, settings: { steps: ['steps'] }, env: { KEY: 'key-of-the-test' } };

it('calls the function with the page, its fixtures and its arguments, live and replayed', async () => {
  const calls: unknown[] = [];
  const steps = [
    { text: 'When I click "${KEY}" 2 times', table: [['a', '${KEY}']] },
    { text: 'Then I click "x" 3 times', docString: 'text' },
  ];
  const { failure, code, replay } = await runSteps('<title>Home</title>Hello', steps, {
    ...options,
    fixtures: { calls },
  });
  expect(failure).toBeUndefined();
  expect(code).toContain("await ownSteps.record({ calls, page }, env('KEY'), 2, [['a', env('KEY')]]);");
  await replay();
  const once = [
    ['Home', 'key-of-the-test', 2, [['a', 'key-of-the-test']]],
    ['Home', 'x', 3, 'text'],
  ];
  expect(calls).toEqual([...once, ...once]);
});

it('fails the step when the function throws', async () => {
  const { failure } = await runSteps('Hello', ['Then it goes wrong'], options);
  expect(failure).toMatchObject({ reason: 'false', message: expect.stringContaining('As planned') });
});
