import fs from 'node:fs';
import type { CachedFeature } from '../cache/format.js';
import { hashOf, listCaches } from '../cache/store.js';
import type { Warning } from '../support/errors.js';
import { absolutePath, readTextIfExists } from '../support/files.js';
import { LIMITS } from '../support/limits.js';
import type { Project } from './project.js';

/** The caches, by path, whose feature is gone. Only the first shard sees them, so that shards write apart. */
export function findOrphans({ settings, features }: Project): [string, CachedFeature][] {
  if ((settings.shard?.index ?? 1) > 1) return [];
  const others = listCaches(settings, new Set(features.map(({ cachePath }) => cachePath)));
  return [...others].filter(([, { file }]) => !fs.existsSync(absolutePath(settings.root, file)));
}

/** Removes the specs and caches of removed features. Returns why a hand-edited one had to stay. */
export function removeOrphans(project: Project): Warning[] {
  const { settings, observer } = project;
  return findOrphans(project).flatMap(([cachePath, { file, spec, specHash }]) => {
    const text = readTextIfExists(absolutePath(settings.root, spec), spec, LIMITS.generatedBytes);
    if (text !== undefined && hashOf(text) !== specHash && !settings.force) {
      const message = `${file} is gone, but its spec was edited by hand. Delete the spec, or use --force.`;
      const problem = { place: { file: spec }, message };
      observer.warn?.(problem);
      return [problem];
    }
    observer.announce?.(`${settings.dryRun ? 'Would remove' : 'Removed'} ${spec}, because ${file} is gone.`);
    for (const each of settings.dryRun ? [] : [spec, cachePath])
      fs.rmSync(absolutePath(settings.root, each), { force: true });
    return [];
  });
}
