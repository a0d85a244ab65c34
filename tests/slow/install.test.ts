import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { feature, notesApp, saving } from '../compile/app.js';
import { repository, UserProject } from '../support/project.js';

/** A project with no packages, whose commands get this machine's registry settings. */
function emptyProject(files: Record<string, string> = {}) {
  const project = new UserProject(files);
  fs.unlinkSync(project.path('node_modules'));
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => /^(npm_config_(registry|cafile)|NODE_EXTRA_CA_CERTS)$/i.test(name)),
  ) as Record<string, string>;
  const must = async (cwd: string, command: string, ...args: string[]) => {
    const { code, output } = await project.spawn(command, args, { cwd, env }).done;
    expect(code, output).toBe(0);
    return output;
  };
  return { project, must };
}

function pack(into: string) {
  const flags = ['--silent', '--ignore-scripts', '--pack-destination', into];
  return path.join(into, execFileSync('npm', ['pack', ...flags], { cwd: repository, encoding: 'utf8' }).trim());
}

test.each(['tarball', 'git'])('installed from a %s, it compiles a spec that replays without it', async (source) => {
  const app = await notesApp();
  const { project, must } = emptyProject({
    'notes.feature': feature(saving('A', 'a', '\n    And I should not see "b"')),
  });
  const origin = source === 'git' ? `git+${pathToFileURL(repository).href}` : pack(project.dir);
  await must('.', 'npm', 'install', '-D', origin, '@playwright/test');
  await must('.', 'npx', '--no', 'gen-e2e', 'compile', 'notes.feature', '--base-url', app.url);
  project.remove('node_modules/gen-e2e');
  expect(await must('.', 'npx', '--no', 'playwright', 'test')).toContain('1 passed');
});

test('it works in one package of a pnpm workspace', async () => {
  const app = await notesApp();
  const { project, must } = emptyProject({
    'pnpm-workspace.yaml': "packages: ['apps/*']\n",
    'apps/web/package.json': '{ "name": "web", "private": true, "type": "module" }\n',
    'apps/web/notes.feature': feature(saving('A')),
  });
  const pnpm = (...args: string[]) => must('apps/web', 'npx', '--yes', 'pnpm@10', ...args);
  await pnpm('add', '-D', pack(project.dir), '@playwright/test');
  await pnpm('exec', 'gen-e2e', 'compile', 'notes.feature', '--base-url', app.url);
  expect(project.has('apps/web/generated/notes.spec.ts')).toBe(true);
  expect(await pnpm('exec', 'playwright', 'test')).toContain('1 passed');
});
