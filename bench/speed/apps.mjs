import fs from 'node:fs';
import path from 'node:path';
import { Workspace } from '../corpus/workspace.mjs';
import { APPS, withApp } from '../model/harness.mjs';

export const PLAIN = ['--tags', '@plain'];

/** A user's project with the features of a corpus app. */
export function workspaceFor(name) {
  const workspace = new Workspace('');
  fs.cpSync(path.join(APPS, name, 'features'), workspace.path('features'), { recursive: true });
  return workspace;
}

/** Runs `work` in the workspace against a freshly seeded app. */
export function onFreshApp(name, workspace, work) {
  return withApp(name, ({ url, env }) => {
    const config = workspace.read('playwright.config.ts').replace(/"baseURL": ".*"/, `"baseURL": "${url}"`);
    workspace.write('playwright.config.ts', config);
    workspace.env = env;
    return work();
  });
}
