import { expect, test } from 'vitest';
import { feature, notesApp, resolvers, saving, statuses } from '../compile/app.js';
import { serveModel } from '../support/model-server.js';
import { UserProject } from '../support/project.js';

const COMPILE = ['compile', 'notes.feature', '--no-verify'];
const SAVE = "await page.getByRole('button', { name: 'Save' }).click();";

test('when the app dies midway, finished scenarios are kept and the rest stay red', async () => {
  const app = await notesApp({ '/last': (_, response) => void (response.destroy(), app.close()) });
  const last = '  Scenario: Last\n    Given I am on "/last"\n    Then I should not see "Oops"\n';
  const project = UserProject.at(app.url, { 'notes.feature': feature(saving('A'), last, saving('C')) });
  const { code, report, output } = await project.genE2e(COMPILE);
  expect([code, statuses(report)], output).toEqual([2, { A: 'passed', Last: 'failed', C: 'failed' }]);

  const back = await notesApp({ '/last': 'Here again' });
  const resumed = await project.genE2e([...COMPILE, '--base-url', back.url]);
  expect([resumed.code, resolvers(resumed.report)], resumed.output).toEqual([0, ['cccc', 'rr', 'rrrr']]);
});

test('when the model dies midway, what it answered is not asked again', async () => {
  const vague = (title: string, words: string) => saving(title).replace('I click Save', words);
  const notes = feature(vague('A', 'I make it permanent'), vague('B', 'I put it on record'));
  const project = UserProject.at((await notesApp()).url, { 'notes.feature': notes });
  const compile = ({ url }: { url: string }) =>
    project.genE2e([...COMPILE, '--model', 'openai/m', '--model-url', url], { env: { OPENAI_API_KEY: 'dummy' } });

  const dying = await serveModel(SAVE, (response) => void (response.destroy(), dying.close()));
  const { code, report, output } = await compile(dying);
  expect([code, statuses(report)], output).toEqual([2, { A: 'passed', B: 'failed' }]);

  const back = await serveModel(SAVE);
  const resumed = await compile(back);
  await back.close();
  expect([resumed.code, resolvers(resumed.report), back.received.length], resumed.output).toEqual([
    0,
    ['cccc', 'rrmr'],
    1,
  ]);
});
