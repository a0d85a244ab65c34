import { expect, it, onTestFinished } from 'vitest';
import { blocksOf } from '../steps-reference/examples.js';
import { SITE } from '../steps-reference/site.js';
import { UserProject } from '../support/project.js';
import { serve } from '../support/site.js';

it('compiles the examples of custom-steps.md into a spec that runs without gen-e2e', async () => {
  const site = await serve(SITE);
  onTestFinished(async () => void (await site.close()));
  const modules = blocksOf('custom-steps.md', 'ts').map(({ code }) => [/^\/\/ (.*)/.exec(code)![1]!, code]);
  const scenarios = blocksOf('custom-steps.md', 'gherkin').map(({ title, code }) => `Scenario: ${title}\n${code}`);
  const failing = 'Scenario: Throws\nGiven I am on "/board"\nThen it goes wrong\n';
  const project = UserProject.at(site.url, {
    ...Object.fromEntries(modules),
    'steps/wrong.js':
      "export function wrong() { throw new Error('As planned'); }\nwrong.step = { expression: 'it goes wrong', description: '' };",
    'gen-e2e.config.ts': "export default { steps: 'steps', fixtures: 'fixtures.ts' };",
    'own.feature': `Feature: Own code\n${[...scenarios, failing].join('\n')}`,
  });

  const { report, output } = await project.genE2e(['compile', 'own.feature', '--no-verify']);
  expect(
    report.scenarios.map(({ status }) => status),
    output,
  ).toEqual(['passed', 'passed', 'passed', 'failed']);
  expect(report.scenarios[3]!.steps[1]!.error).toContain('As planned');
  expect(project.read('generated/own.spec.ts')).toContain("ordersSteps.ship({ orders, page }, 'Ann')");
  expect(project.has('node_modules/gen-e2e')).toBe(false);
  const replayed = await project.replay();
  expect(Object.values(replayed.tests), replayed.output).toEqual(['passed', 'passed', 'passed', 'failed']);
});
