import iconv from 'iconv-lite';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { env } from '../../src/actions/helpers/env.js';
import { setProjectRoot } from '../../src/actions/helpers/project.js';
import { findFiles, projectPath, readText, writeAtomic } from '../../src/support/files.js';
import { LIMITS } from '../../src/support/limits.js';
import { folderWith, refusalOf } from '../support/folder.js';

describe('readText', () => {
  const text = 'I see “Café €5”\nand more\n';

  test.each([
    ['UTF-8 with a BOM', iconv.encode(text, 'utf8', { addBOM: true })],
    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
    ['UTF-16LE', iconv.encode(text, 'utf16le', { addBOM: true })],
    ['UTF-16BE', iconv.encode(text, 'utf16be', { addBOM: true })],
    ['UTF-16 without a BOM', iconv.encode(text, 'utf16le')],
    ['Windows-1252', iconv.encode(text, 'windows-1252')],
  ])('reads %s', (_, bytes) => {
    expect(readText(path.join(folderWith({ 'a.txt': bytes }), 'a.txt'))).toBe(text);
  });

  test('names what it cannot read', async () => {
    const root = folderWith({ 'a.png': Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), big: '', 'sub/x': '' });
    fs.truncateSync(path.join(root, 'big'), LIMITS.fileBytes + 1);
    const refusal = (name: string) => refusalOf(() => readText(path.join(root, name), name));
    expect(await refusal('a.png')).toContain('not a text file');
    expect(await refusal('big')).toContain('limit of 10 MB');
    expect(await refusal('sub')).toContain('it is a folder');
    expect(await refusal('none')).toContain('Cannot read none: there is no such file');
  });
});

test.each(['utf8', 'utf16le', 'utf16be', 'windows-1252'])('a spec reads a .env in %s', (encoding) => {
  setProjectRoot(folderWith({ '.env': iconv.encode('SAVED_WORD=Café€5\r\n', encoding, { addBOM: true }) }));
  expect(env('SAVED_WORD')).toBe('Café€5');
});

describe('writeAtomic', () => {
  test('makes folders, and leaves an equal file untouched', () => {
    const file = path.join(folderWith(), 'a b/ü.txt');
    writeAtomic(file, 'one');
    const { ino } = fs.statSync(file);
    writeAtomic(file, 'one');
    expect(fs.statSync(file).ino).toBe(ino);
    writeAtomic(file, 'two');
    expect(fs.readFileSync(file, 'utf8')).toBe('two');
    expect(fs.readdirSync(path.dirname(file))).toEqual(['ü.txt']);
  });

  test.skipIf(process.platform === 'win32')('leaves the old file whole when the write is cut short', () => {
    const root = folderWith({ 'a.txt': 'old' });
    const module = new URL('../../dist/support/files.js', import.meta.url).href;
    const script = `(await import('${module}')).writeAtomic('a.txt', 'x'.repeat(1e6))`;
    const command = ['-c', 'ulimit -f 8; exec "$0" --input-type=module -e "$1"', process.execPath, script];
    expect(spawnSync('sh', command, { cwd: root, encoding: 'utf8' }).stderr).toContain(
      'InputError: Cannot write a.txt',
    );
    expect(fs.readdirSync(root)).toEqual(['a.txt']);
    expect(fs.readFileSync(path.join(root, 'a.txt'), 'utf8')).toBe('old');
  });

  test.skipIf(process.platform === 'win32')('names a read-only folder', async () => {
    const root = folderWith({ 'a.txt': 'old' });
    fs.chmodSync(root, 0o555);
    // Root may write anywhere, so it acts as nobody for a moment.
    const user = process.geteuid!();
    process.seteuid!(user || 65534);
    const refusal = await refusalOf(() => writeAtomic(path.join(root, 'a.txt'), 'new', 'a.txt')).finally(() =>
      process.seteuid!(user),
    );
    fs.chmodSync(root, 0o755);
    expect(refusal).toContain('Cannot write a.txt: permission is denied');
    expect(fs.readFileSync(path.join(root, 'a.txt'), 'utf8')).toBe('old');
  });

  test('names a file that stands where a folder should', async () => {
    const root = folderWith({ cache: '' });
    expect(await refusalOf(() => writeAtomic(path.join(root, 'cache/a.json'), ''))).toContain(
      'is a file, not a folder',
    );
  });
});

test('paths are relative to the project, with forward slashes', () => {
  const root = folderWith({ 'f/b/x.txt': '', 'f/a.txt': '', 'f/.hidden/y.txt': '', 'f/node_modules/z.txt': '' });
  fs.symlinkSync(path.join(root, 'f'), path.join(root, 'f/b/loop'), 'junction');
  expect(projectPath(root, '.\\f\\a.txt')).toBe('f/a.txt');
  expect(findFiles(root, ['f', path.join(root, 'f/a.txt')], () => true)).toEqual(['f/a.txt', 'f/b/x.txt']);
});
