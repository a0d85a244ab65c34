// Each command runs in a mount namespace of its own, where one folder of the project is a tiny or read-only disk.
import path from 'node:path';
import { expect, test } from 'vitest';
import { feature, notesApp, resolvers, saving } from '../compile/app.js';
import { repository, UserProject } from '../support/project.js';

const FAULTS = {
  'the disk is full': 'cat /dev/zero > "$1/filler" 2>/dev/null',
  'the file system is read-only': 'mount -o remount,ro "$1"',
};

/** Compiles with `folder` on a faulty disk, then copies what that disk holds back into the project. */
function compileWith(project: UserProject, folder: string, fault: string) {
  const script = `
    mv "$1" kept && mkdir "$1" && mount -t tmpfs -o size=256k tmpfs "$1" && cp -r kept/. "$1" || exit 99
    ${fault}
    "$2" "$3" compile notes.feature --no-verify
    code=$?
    rm -r kept && cp -r "$1" kept && rm -f kept/filler && umount "$1" && rmdir "$1" && mv kept "$1" || exit 99
    exit $code`;
  const cli = path.join(repository, 'dist/cli/main.js');
  return project.spawn('unshare', ['-rm', 'sh', '-c', script, 'sh', folder, process.execPath, cli]).done;
}

test.each(Object.entries(FAULTS))('when %s, files stay whole and the next run resumes', async (cause, fault) => {
  const app = await notesApp();
  const project = UserProject.at(app.url, { 'notes.feature': feature(saving('A')) });
  expect((await project.genE2e(['compile', 'notes.feature', '--no-verify'])).code).toBe(0);

  for (const folder of ['generated', 'cache']) {
    project.write({ 'notes.feature': feature(saving('A'), saving(folder)) });
    const before = project.files(folder);
    const { code, output } = await compileWith(project, folder, fault);
    expect([code, output]).toEqual([2, expect.stringMatching(new RegExp(`Cannot write ${folder}.*: ${cause}`))]);
    expect(project.files(folder)).toEqual(before);

    const resumed = await project.genE2e(['compile', 'notes.feature', '--no-verify']);
    expect([resumed.code, resolvers(resumed.report)[0]], resumed.output).toEqual([0, 'cccc']);
    expect((await project.replay()).tests).toEqual({ A: 'passed', [folder]: 'passed' });
  }
});
