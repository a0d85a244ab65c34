import fs from 'node:fs';
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileError } from '../support/files.js';
import { isRunning, stateFile } from './state.js';

const HEARTBEAT_MS = 2_000;
/** Covers a holder on another machine, and one whose process id has been given to something else. */
const SILENCE_MS = 60_000;

export interface LockOptions {
  /** Called once if another run is at work, with its process id. */
  onWait?(pid: number): void;
  signal?: AbortSignal;
}

/** Lets one run at a time write a project's specs and cache. Waits for its turn, and returns the way to release it. */
export async function lockProject(root: string, { onWait, signal }: LockOptions = {}): Promise<() => void> {
  const file = stateFile(root, 'lock');
  for (let announced = false; !take(file); announced = true) {
    const pid = livingHolder(file);
    if (pid === undefined) fs.rmSync(file, { force: true });
    else {
      if (!announced) onWait?.(pid);
      await sleep(200, undefined, { signal });
    }
  }
  const heartbeat = setInterval(() => fs.utimes(file, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    fs.rmSync(file, { force: true });
  };
}

function take(file: string): boolean {
  try {
    fs.writeFileSync(file, `${process.pid} ${os.hostname()}`, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    if (fs.existsSync(file)) fs.rmSync(file);
    throw fileError('write', '.gen-e2e/lock', error);
  }
}

/** Zero while the lock is changing hands. */
function livingHolder(file: string): number | undefined {
  try {
    const [pid, machine] = fs.readFileSync(file, 'utf8').split(' ');
    const silent = Date.now() - fs.statSync(file).mtimeMs > SILENCE_MS;
    return silent || (machine === os.hostname() && !isRunning(Number(pid))) ? undefined : Number(pid);
  } catch {
    return 0;
  }
}
