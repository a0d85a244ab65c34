import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { isUtf8 } from 'node:buffer';
import { InputError, messageOf } from './errors.js';
import { LIMITS } from './limits.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'part of its path is a file, not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would be larger than the system allows',
  ENAMETOOLONG: 'its name is too long',
};

export function fileError(verb: 'read' | 'write' | 'remove', file: string, cause: unknown): InputError {
  const reason = CAUSES[(cause as NodeJS.ErrnoException).code ?? ''] ?? messageOf(cause);
  return new InputError(`Cannot ${verb} ${file}: ${reason}.`, { place: { file }, cause });
}

/** `file` may be relative to `root`, with either kind of separator. */
export function absolutePath(root: string, file: string): string {
  return path.resolve(root, file.replaceAll('\\', '/'));
}

/** Relative to `root`, with forward slashes. */
export function projectPath(root: string, file: string): string {
  return path.relative(root, absolutePath(root, file)).replaceAll('\\', '/') || '.';
}

/** A file's name without its folder and its extension. */
export function stemOf(file: string): string {
  return path.posix.basename(file).replace(/(\.feature)?\.[^.]+$/i, '');
}

/** A file's text, whichever way an editor saved it, with `\n` for line ends. Messages call it `shownAs`. */
export function readText(file: string, shownAs = file, maxBytes: number = LIMITS.fileBytes): string {
  const text = decode(readBytes(file, shownAs, maxBytes));
  if (text.includes('\0')) {
    throw new InputError(`${shownAs} is not a text file.`, { place: { file: shownAs }, hint: 'Save it as UTF-8.' });
  }
  return text.replace(/\r\n?/g, '\n');
}

export function readTextIfExists(file: string, shownAs = file, maxBytes?: number): string | undefined {
  return fs.existsSync(file) ? readText(file, shownAs, maxBytes) : undefined;
}

function readBytes(file: string, shownAs: string, maxBytes: number): Buffer {
  try {
    const stats = fs.statSync(file);
    if (stats.size > maxBytes) throw new Error(`it is larger than the limit of ${maxBytes / 2 ** 20} MB`);
    if (!stats.isFile() && !stats.isDirectory()) throw new Error('it is not an ordinary file');
    return fs.readFileSync(file);
  } catch (error) {
    throw fileError('read', shownAs, error);
  }
}

function decode(bytes: Buffer): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  // Node 20's own decoder reads Windows-1252 as Latin-1, which loses curly quotes and the euro sign.
  const iconv = createRequire(import.meta.url)('iconv-lite') as typeof import('iconv-lite');
  const wide = bytes.includes(0) || /^(fffe|feff)/.test(bytes.toString('hex', 0, 2));
  const text = iconv.decode(bytes, wide ? 'utf-16' : 'windows-1252');
  // Any bytes decode as UTF-16. Text has a byte-order mark, or is mostly printable ASCII.
  const isText = !wide || bytes[0]! >= 0xfe || text.replace(/[^\t-~]/g, '').length * 2 > text.length;
  return isText ? text : '\0';
}

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old one whole. It keeps its permissions and
 * its link. One that already holds `content` is not touched. `mode` applies to a new file.
 */
export function writeAtomic(file: string, content: string | Uint8Array, shownAs = file, mode?: number): void {
  let temporary: string | undefined;
  try {
    const bytes = Buffer.from(content);
    const old = fs.statSync(file, { throwIfNoEntry: false });
    if (old?.size === bytes.length && fs.readFileSync(file).equals(bytes)) return;
    const target = old ? fs.realpathSync(file) : file;
    fs.mkdirSync(path.dirname(target), { recursive: true });
    temporary = path.join(path.dirname(target), `.gen-e2e-${process.pid}.tmp`);
    fs.writeFileSync(temporary, bytes, { mode: old?.mode ?? mode, flush: true });
    fs.renameSync(temporary, target);
  } catch (error) {
    if (temporary && fs.existsSync(temporary)) fs.unlinkSync(temporary);
    throw fileError('write', shownAs, error);
  }
}

/**
 * The project paths of the named files, and of the wanted ones in the named folders, sorted. Hidden folders and
 * `node_modules` are passed over.
 */
export function findFiles(root: string, paths: readonly string[], wanted: (file: string) => boolean): string[] {
  const found = new Set<string>();
  const visited = new Set<string>();
  const isFolder = (file: string): boolean => fs.statSync(file, { throwIfNoEntry: false })?.isDirectory() ?? false;
  const walk = (folder: string): void => {
    const real = fs.realpathSync(folder);
    if (visited.has(real)) return;
    visited.add(real);
    for (const name of fs.readdirSync(folder)) {
      if (name.startsWith('.') || name === 'node_modules') continue;
      const child = path.join(folder, name);
      if (isFolder(child)) walk(child);
      else if (wanted(projectPath(root, child))) found.add(projectPath(root, child));
    }
  };
  for (const given of paths) {
    try {
      if (fs.statSync(absolutePath(root, given)).isDirectory()) walk(absolutePath(root, given));
      else found.add(projectPath(root, given));
    } catch (error) {
      throw fileError('read', projectPath(root, (error as NodeJS.ErrnoException).path ?? given), error);
    }
  }
  return [...found].sort();
}
