import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { PICTURES, PNGJS, SITE, VIEWPORT } from '../steps-reference/site.js';
import { runSteps } from '../support/live.js';

const canvas = { start: '/canvas', files: { ...PICTURES, ...PNGJS }, context: { viewport: VIEWPORT } };

it.each([
  'the response status should be 201',
  'the response should contain "An"',
  'the response field "orders[0].total" should be 4',
  'the response field "absent" should not be "x"',
  'the response field "absent" should not be empty',
  'the response field "orders" should have 3 items',
  'the response should not have the field "more"',
  `the response should contain the JSON '{"more": "true"}'`,
])('fails: %s', async (step) => {
  const { results } = await runSteps(SITE, ['I send a GET request to "/api/orders"', step], { start: false });
  expect(results.map(({ status }) => status)).toEqual(['passed', 'failed']);
  expect(results[1]!.failure?.reason).toBe('false');
});

it('sends a secret, and keeps it out of what is recorded', async () => {
  const token = 'a"b-token-of-the-test';
  const step = {
    text: 'I send a POST request to "/api/echo" with the bearer token "${TOKEN}"',
    docString: '{"token": "${TOKEN}"}',
  };
  const { status, site, scenario, code } = await runSteps(SITE, [step], { start: false, env: { TOKEN: token } });
  expect(status).toBe('passed');
  expect(JSON.parse(site.requests[0]!.body)).toEqual({ token });
  expect(JSON.stringify(scenario) + code).not.toContain('token-of-the-test');
});

it('fails on an image that is not on the canvas', async () => {
  const { failure } = await runSteps(SITE, ['command=wait-for-image path=stop.png seconds=0.2'], canvas);
  expect(failure?.message).toContain('stop.png');
});

it('saves a missing screenshot but fails, then compares with it', async () => {
  const check = 'Then the page should match the screenshot "shots/new.png"';
  const first = await runSteps(SITE, [check], canvas);
  expect(first.failure?.message).toContain('saved as shots/new.png');
  const files = { ...canvas.files, 'shots/new.png': fs.readFileSync(path.join(first.root, 'shots/new.png')) };
  const steps = [check, 'When I click the image "play.png"', 'And I wait for the image "stop.png"', check];
  const second = await runSteps(SITE, steps, { ...canvas, files, settings: { timeout: 3000 } });
  expect(second.results.map(({ status }) => status)).toEqual(['passed', 'passed', 'passed', 'failed']);
});
