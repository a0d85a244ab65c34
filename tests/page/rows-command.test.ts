import { expect, test } from 'vitest';
// The built module, because Playwright's worker loads the file beside it.
import { readRowsOf } from '../../dist/cli/rows-source.js';
import { defaultSettings } from '../../src/config/load.js';
import { UserProject } from '../support/project.js';
import { serve } from '../support/site.js';

const rowsIn = (project: UserProject, source: string) => readRowsOf(source, defaultSettings(project.dir), project.dir);

test('a saved file needs no browser and no config', async () => {
  const project = new UserProject({ 'saved page.html': '<button>Save</button>', 'image.html': '\0\0\0\x01' });
  expect(await rowsIn(project, 'saved page.html')).toMatchObject([{ role: 'button', name: 'Save' }]);
  await expect(rowsIn(project, 'missing.html')).rejects.toThrow('Cannot read missing.html: there is no such file');
  await expect(rowsIn(project, 'image.html')).rejects.toThrow('not a text file');
});

test("a page is read once it has settled, under the project's config, with its secrets masked", async () => {
  const site = await serve({
    '/late': `<script>fetch('/data').then(() => (document.body.innerHTML = '<button data-qa=pay>Pay</button><p>Key Otter-9921</p>'))</script>`,
    '/data': (_, response) => setTimeout(() => response.end(), 200),
  });
  const project = UserProject.at(site.url, { '.env': 'API_TOKEN=Otter-9921' }, { use: { testIdAttribute: 'data-qa' } });
  const rows = await rowsIn(project, '/late').finally(site.close);
  expect(rows).toMatchObject([{ locator: "page.getByTestId('pay')" }, { name: 'Key ${API_TOKEN}' }]);
  expect(JSON.stringify(rows)).not.toContain('Otter');
  expect(project.has('generated')).toBe(false);
});

test('an app that is down is named, in a folder with no config', async () => {
  const site = await serve({});
  await site.close();
  await expect(rowsIn(new UserProject(), site.url)).rejects.toThrow(
    `Cannot read ${site.url}: net::ERR_CONNECTION_REFUSED`,
  );
});
