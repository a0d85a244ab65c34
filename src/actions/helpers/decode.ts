import { isUtf8 } from 'node:buffer';

/** A file's text, whichever way it was saved. */
export function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  const narrow = isUtf8(bytes) ? 'utf-8' : 'windows-1252';
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : narrow;
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
