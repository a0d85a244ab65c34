import { describe, expect, it } from 'vitest';
import { readStep } from '../../src/resolve/grammar/read.js';
import { runSteps } from '../support/live.js';
import { blocksOf, failuresOf, readDoc, stepsOf } from './examples.js';
import { PICTURES, PNGJS, SITE, VIEWPORT } from './site.js';

const options = {
  start: false as const,
  settings: { pages: { profile: '/profile' }, timeout: 15_000 },
  env: { SHOP_PASSWORD: 'correct-horse-1', API_TOKEN: 'token-of-the-test' },
  files: { ...PICTURES, ...PNGJS, 'photo.png': PICTURES['play.png'] },
  context: { viewport: VIEWPORT },
};

describe.each(['steps.md', 'api-sql.md'])('%s', (name) => {
  // The SQL example is run by the integration tests.
  it.each(blocksOf(name, 'gherkin').filter(({ title }) => !title.endsWith('SQL')))('$title', async ({ code }) => {
    const { results, replay } = await runSteps(SITE, stepsOf(code), options);
    expect(failuresOf(results)).toEqual([]);
    expect(results.filter(({ actions }) => actions.length === 0)).toEqual([]);
    await replay();
  });
});

it('refuses what steps.md says that it refuses', () => {
  const section = /## What the rules refuse(.*?)\n## /s.exec(readDoc('steps.md'))![1]!;
  const steps = [...section.matchAll(/^\| `(.*?)`/gm)].map(([, text]) => text!);
  expect(steps.length).toBeGreaterThan(3);
  expect(steps.filter((text) => readStep({ text, type: 'unknown' }, 'en').length > 0)).toEqual([]);
});
