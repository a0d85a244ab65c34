/**
 * Loaded with `--import` into Playwright's main process, whose workers inherit the flag. It runs before Playwright
 * installs its transpiler, so gen-e2e's own modules load at Node's speed.
 */
import type * as Playwright from '@playwright/test';
import { currentOrders } from './inside.js';
import { fixturesFor } from './overrides.js';
import { photographSteps } from './proofs/recorder.js';
import { GLOBAL, OVERRIDES_VARIABLE, type Overrides } from './protocol.js';
import { Reporter } from './reporter.js';

/** One object for all files: Playwright starts a new worker whenever the fixtures differ. */
let fixtures: Record<string, unknown> | undefined;
let loaded: Promise<unknown> | undefined;

/** A temporary spec calls this first, and defines its tests only if the answer is true. */
function enter(owner: string, index: number, { test, devices }: typeof Playwright): boolean {
  const orders = currentOrders();
  if (owner !== orders.owner) return false;
  const overrides = JSON.parse(process.env[OVERRIDES_VARIABLE]!) as Overrides;
  test.use((fixtures ??= fixturesFor(overrides, devices)));
  if (overrides.proofs) photographSteps(test);
  const only = orders.only[index] && new Set(orders.only[index]);
  test.beforeEach(() => {
    // A project that the chosen one depends on may collect this file too.
    const { project, title } = test.info();
    test.skip(project.name !== orders.project || (only ? !only.has(title) : false));
  });
  return true;
}

function worker(): Promise<unknown> {
  return (loaded ??= import(currentOrders().worker!));
}

Reflect.set(globalThis, GLOBAL, { Reporter, enter, worker, photographSteps });

const isWorker = process.send !== undefined && /[\\/]playwright[\\/]lib[\\/]/.test(process.argv[1] ?? '');
if (isWorker && currentOrders().worker) await worker();
