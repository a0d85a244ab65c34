import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { withModel } from './scripted.js';

const app = (next: string) => ({
  '/': '<nav><a href="/next">Overview</a></nav><h1>Sign in</h1><a href="/next">Enter</a>',
  '/next': `<nav><a href="/next">Overview</a></nav>${next}`,
});
const ENTER = 'When I click "Enter"';
const VAGUE = 'Then the overview looks as it ought to';

test('a vague check becomes one that tells this page from the one before, and is shown', async () => {
  const replies = [
    "expect(page.locator('body')).toBeVisible()",
    'expect(row(/link,Overview/)).toBeVisible()',
    'expect(row(/heading/)).toBeVisible()',
  ];
  const { last, requests } = await withModel(app('<h1 data-testid=title>Your overview</h1>'), [ENTER, VAGUE], replies);
  expect(requests[0]!.user).toContain('heading,Your overview,new');
  expect(requests[2]!.user).toMatch(/true of any page.*held before the last action/);
  expect(last).toMatchObject({ status: 'passed', notes: [expect.stringContaining('Your overview')] });
  expect(last.actions).toHaveLength(1);
});

test.each(['expect(row(/140/)).toContainText("40.00")', 'FALSE it is 140.00'])(
  'a false claim is not retried: %s',
  async (reply) => {
    const { failure, requests } = await withModel(
      '<p role=status>Total 140.00</p>',
      ['Then the total works out at "40.00" in the end'],
      [reply],
    );
    expect([failure?.reason, requests.length], failure?.message).toEqual(['false', 1]);
  },
);

test.each([
  ['Then the saving is confirmed', 'auto', 'expect(row(/Saved/)).toBeVisible()'],
  ['Then the saving is confirmed', 'auto', "expect(page.getByRole('status')).toHaveText('Saved')"],
  ['Then I should see "Saved"', 'model', "expect(page.getByText('Saved')).toBeVisible()"],
] as const)('a toast may go while the model thinks: %s (%s, %s)', async (step, resolver, line) => {
  const page = `<button onclick="const toast = document.createElement('p'); toast.role = 'status'; toast.textContent = 'Saved';
    document.body.append(toast); setTimeout(() => toast.remove(), 800)">Save</button>`;
  const replies = [...(resolver === 'model' ? ['row(/Save/).click()'] : []), () => sleep(1200, line)];
  const { failure, replay } = await withModel(page, ['When I click "Save"', step], replies, { settings: { resolver } });
  expect(failure).toBeUndefined();
  await replay();
});
