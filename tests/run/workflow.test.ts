import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scaffold } from '../../src/compile/scaffold.js';
import { folderWith, writeInto } from '../support/folder.js';

test.skipIf(process.platform === 'win32')("the workflow's last step pushes only when a spec was healed", () => {
  const root = folderWith({
    'bin/gh': '#!/bin/sh\necho "$1 $2" >> "$RUNNER_TEMP/gh.log"\nif [ "$2" = list ]; then echo "$OPEN"; fi\n',
    'heal.md': '# Healed\n',
    'repository/a.spec.ts': 'old',
  });
  fs.chmodSync(`${root}/bin/gh`, 0o755);
  const env = {
    ...{ PATH: `${root}/bin:${process.env.PATH}`, HOME: root, RUNNER_TEMP: root },
    ...{ GITHUB_REF_NAME: 'main', GITHUB_STEP_SUMMARY: `${root}/summary.md` },
  };
  const shell = (script: string, OPEN = '0') =>
    execFileSync('bash', ['-ec', script], {
      cwd: `${root}/repository`,
      env: { ...env, OPEN },
      stdio: 'pipe',
    }).toString();
  shell(`git init --bare ../origin; git init -b main; git remote add origin ../origin
    git add .; git -c user.name=A -c user.email=a@example.com commit -m First`);
  const step: string = parse(scaffold('workflow.yml.txt')).jobs.heal.steps.at(-1).run;

  shell(step);
  expect(shell('git ls-remote origin; cat ../summary.md')).toBe('# Healed\n');
  for (const [open, text] of ['new', 'newer'].entries()) {
    shell('git switch main');
    writeInto(root, { 'repository/a.spec.ts': text });
    shell(step, String(open));
    expect(shell('git -C ../origin show gen-e2e/heal-main:a.spec.ts')).toBe(text);
  }
  expect(shell('grep -E "create|edit" ../gh.log')).toBe('pr create\npr edit\n');
});
