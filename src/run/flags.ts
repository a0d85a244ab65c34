import fs from 'node:fs';
import { listCaches } from '../cache/store.js';
import type { Context } from '../compile/project.js';
import { merge } from '../config/merge.js';
import type { ProofSettings, Settings } from '../config/settings.js';
import { InputError } from '../support/errors.js';
import { absolutePath } from '../support/files.js';
import { standardLayout, type LayoutFlags } from './layout.js';
import type { PassFlags } from './passes.js';
import type { RunPlan } from './run.js';

/** What `run` takes beyond the flags of `compile`. */
export interface RunFlags extends PassFlags, LayoutFlags, Partial<ProofSettings> {}

/** The arguments of `runProject` for these flags. */
export function planOf(paths: string[], flags: RunFlags, context: Context): [RunPlan, Context] {
  const { heal, verify, screenshots, video, network, trace } = flags;
  const settings = merge(context.settings, { proofs: { screenshots, video, network, trace } });
  const layout = standardLayout(settings.root, flags);
  const plan = { paths: paths.length > 0 ? paths : usualFeatures(settings), layout, heal, verify, screenshots };
  return [plan, { ...context, settings }];
}

/** The folder `features`, and whatever has been compiled from elsewhere. */
function usualFeatures(settings: Settings): string[] {
  const compiled = [...listCaches(settings).values()].map(({ file }) => file);
  const paths = ['features', ...compiled.filter((file) => !file.startsWith('features/'))].filter((file) =>
    fs.existsSync(absolutePath(settings.root, file)),
  );
  if (paths.length > 0) return paths;
  throw new InputError('There is no folder "features", and nothing has been compiled yet.', {
    hint: 'Name the files or folders to run, or start with `gen-e2e init`.',
  });
}
