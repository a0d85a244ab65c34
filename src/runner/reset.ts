import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import type { Settings } from '../config/settings.js';
import { InputError } from '../support/errors.js';

const KEPT_OUTPUT = 2_000;

/** Runs the user's `--reset` command, if there is one, in their shell. */
export async function resetApp(
  { reset, root }: Settings,
  env: NodeJS.ProcessEnv,
  mask: (text: string) => string,
): Promise<void> {
  if (!reset) return;
  try {
    await promisify(exec)(reset, { cwd: root, env, maxBuffer: Infinity });
  } catch (cause) {
    const { code, stderr = '' } = cause as { code?: number; stderr?: string };
    throw new InputError(
      mask(`The reset command ended with exit code ${code}.\n${stderr.slice(-KEPT_OUTPUT)}`).trim(),
      { cause },
    );
  }
}
