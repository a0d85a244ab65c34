import fs from 'node:fs';
import { scaffold, scaffoldPlaywrightConfig } from '../compile/scaffold.js';
import { findConfigFile } from '../config/load.js';
import { emptyOutcome } from '../report/outcome.js';
import { findConfig } from '../runner/installation.js';
import { absolutePath, readTextIfExists, writeAtomic } from '../support/files.js';
import type { Command } from './command.js';

const IGNORED = ['node_modules/', '.env', '.gen-e2e/', 'test-results/', 'playwright-report/'];

function extendGitignore(root: string): string | undefined {
  const file = absolutePath(root, '.gitignore');
  const text = readTextIfExists(file, '.gitignore') ?? '';
  const bare = (line: string): string => line.trim().replace(/^\/|\/$/g, '');
  const present = new Set(text.split('\n').map(bare));
  const missing = IGNORED.filter((line) => !present.has(bare(line)));
  if (missing.length === 0) return undefined;
  fs.appendFileSync(file, `${text === '' || text.endsWith('\n') ? '' : '\n'}${missing.join('\n')}\n`);
  return '.gitignore';
}

export const run: Command = ({ docker }, { settings, observer }) => {
  const { root } = settings;
  const exists = (file: string): boolean => fs.existsSync(absolutePath(root, file));
  const create = (file: string, template: string, isThere = exists(file)): string | undefined => {
    if (!isThere) writeAtomic(absolutePath(root, file), scaffold(template), file);
    return isThere ? undefined : file;
  };
  const written = [
    findConfig(root) ? undefined : scaffoldPlaywrightConfig(settings),
    create('gen-e2e.config.ts', 'gen-e2e.config.ts.txt', findConfigFile(root) !== undefined),
    create('features/first.feature', 'first.feature.txt', exists('features')),
    create('.github/workflows/gen-e2e.yml', 'workflow.yml.txt'),
    ...(docker
      ? [create('e2e.Dockerfile', 'Dockerfile.txt'), create('e2e.Dockerfile.dockerignore', 'dockerignore.txt')]
      : []),
    extendGitignore(root),
  ].filter(Boolean);
  observer.print(
    ...(written.length > 0 ? written.map((file) => `Wrote ${file}`) : ['Everything is there already.']),
    '',
    'Start your app, then:',
    '  npx gen-e2e compile features',
    '  npx playwright test',
  );
  return Promise.resolve(emptyOutcome());
};
