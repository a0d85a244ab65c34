import { expect, test } from 'vitest';
import { feature, notesApp, saving } from '../compile/app.js';
import { repository, UserProject } from '../support/project.js';

test('bad usage exits 2 and says what is wrong', async () => {
  const project = new UserProject();
  const run = (...args: string[]) => project.start(args).done;
  expect(await run('--help')).toMatchObject({ code: 0, output: expect.stringMatching(/compile[^]*heal[^]*doctor/) });
  expect(await run()).toMatchObject({ code: 2, output: expect.stringContaining('Name a command') });
  expect(await run('compil', 'x')).toMatchObject({ code: 2, output: expect.stringContaining('compile') });
  expect(await run('compile', 'x', '--fast')).toMatchObject({ code: 2, output: expect.stringContaining('fast') });
  expect(await run('compile', 'x', '--workers', 'many')).toMatchObject({
    code: 2,
    output: expect.stringContaining('workers'),
  });
});

test('rows prints the CSV of a file or a live page, and writes nothing', async () => {
  const app = await notesApp();
  const project = UserProject.at(app.url, { 'saved.html': '<button>Pay, "now"</button>' });
  const before = project.files();
  expect((await project.genE2e(['rows', 'saved.html'])).stdout).toMatch(/^id,role,name.*\s+\w+,button,"Pay, ""now"""/);
  expect((await project.genE2e(['rows', app.url])).stdout).toMatch(/,textbox,Note,/);
  expect(project.files()).toEqual(before);
});

test('init makes a project that compiles, doctor approves of it, and nothing is overwritten', async () => {
  const app = await notesApp();
  const project = new UserProject({ '.gitignore': 'mine' });
  expect((await project.genE2e(['init', '--docker', '--base-url', app.url])).code).toBe(0);
  expect(project.read('.github/workflows/gen-e2e.yml')).toContain('npx gen-e2e run features');
  expect(project.read('e2e.Dockerfile.dockerignore')).toContain('**/.env\n');
  expect(project.read('.gitignore')).toMatch(/^mine\n[^]*\.env/);
  const made = project.files();
  await project.genE2e(['init']);
  expect(project.files()).toEqual(made);
  const compiled = await project.genE2e(['compile', 'features', '--no-verify']);
  expect(compiled.code, compiled.output).toBe(0);
  expect(await project.genE2e(['doctor'])).toMatchObject({ code: 0, output: expect.stringMatching(/offers \d+ rows/) });
  await app.close();
  expect(await project.genE2e(['doctor'])).toMatchObject({
    code: 2,
    output: expect.stringContaining('✗ Browser and app'),
  });
});

test('the library exports four things, and prints nothing', async () => {
  const app = await notesApp();
  const script = `import * as library from ${JSON.stringify(`${repository}dist/index.js`)};
    const compiled = await library.compile('notes.feature', { verify: false });
    const healed = await library.heal();
    const refusal = await library.compile('nothing.feature').catch((error) => error.name);
    console.log(JSON.stringify([Object.keys(library), compiled.scenarios[0].status, healed.scenarios[0].status, refusal]));`;
  const project = UserProject.at(app.url, { 'notes.feature': feature(saving('A')), 'script.mjs': script });
  const { output } = await project.spawn(process.execPath, ['script.mjs']).done;
  expect(output).toBe(
    `${JSON.stringify([['compile', 'defineConfig', 'defineStep', 'heal'], 'passed', 'passed', 'InputError'])}\n`,
  );
});
