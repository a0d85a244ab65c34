import { hashOf } from '../cache/store.js';
import { isForeign, type Target } from '../config/targets.js';
import { InputError } from '../support/errors.js';
import type { Conflict } from './update-merge.js';

export interface SpecChange {
  /** The spec's project path. */
  file: string;
  target: Target;
  /** Undefined if there is no such file. */
  onDisk: string | undefined;
  /** What is generated now. */
  generated: string;
  /** The cache's `specHash`, of what was generated before. */
  generatedHash: string | undefined;
  /** Prints what was generated before, from the cache. Called only for a spec that was edited. */
  previous: (() => Promise<string | undefined>) | undefined;
  force: boolean;
}

export interface SpecUpdate {
  /** What the spec should hold. With conflicts, that is what it holds now. */
  text: string;
  conflicts: Conflict[];
  /** For an edited spec that cannot be merged: the patch to apply to it. */
  diff?: string;
}

/** Brings a spec up to date and keeps its hand edits. With `force`, an edit that conflicts gives way. Writes nothing. */
export async function updateSpec(change: SpecChange): Promise<SpecUpdate> {
  const { onDisk, generated, generatedHash, force } = change;
  if (onDisk === undefined) return { text: generated, conflicts: [] };
  const edited = withLineFeeds(onDisk);
  const now = withLineFeeds(generated);
  const accept = (text: string): SpecUpdate => ({
    text: /\r\n/.test(onDisk + generated) ? text.replaceAll('\n', '\r\n') : text,
    conflicts: [],
  });
  const refuse = (conflicts: Conflict[]): SpecUpdate => (force ? accept(now) : { text: onDisk, conflicts });
  if (edited === now || edited.trim() === '' || hashOf(edited) === generatedHash) return accept(now);

  const previous = hashOf(now) === generatedHash ? now : await change.previous?.();
  const before = previous === undefined ? undefined : withLineFeeds(previous);
  if (before === edited) return accept(now);
  if (isForeign(change.target)) {
    if (before === now && !force) return accept(edited);
    const { createTwoFilesPatch } = await import('diff');
    const diff = createTwoFilesPatch(`a/${change.file}`, `b/${change.file}`, before ?? edited, now);
    const message = 'This spec was edited by hand, so it is not rewritten. Apply the diff to it.';
    return { ...refuse([{ line: 1, message }]), ...(!force && { diff: diff.replace(/^=+\n/, '') }) };
  }

  const { mergeSpecs, isOnlyReformatted } = await import('./update-merge.js');
  try {
    if (before === undefined) {
      const message = 'This spec differs from what is generated now, and no cache tells whether it was edited by hand.';
      return isOnlyReformatted(change.file, edited, now) ? accept(edited) : refuse([{ line: 1, message }]);
    }
    const { text, conflicts, isWhole } = mergeSpecs(change.file, { before, edited, now });
    return conflicts.length === 0 || (force && isWhole) ? accept(text) : refuse(conflicts);
  } catch (error) {
    if (force && error instanceof InputError) return accept(now);
    throw error;
  }
}

function withLineFeeds(text: string): string {
  return text.replaceAll('\r\n', '\n');
}
