import fs from 'node:fs';
import path from 'node:path';
import { connectTo, type Remote } from './channel.js';
import { ORDERS_FILE, SCRATCH_VARIABLE, type Orders } from './protocol.js';

let orders: Orders | undefined;
let connection: unknown;

/** For code in Playwright's processes, once the job has started. */
export function currentOrders(): Orders {
  return (orders ??= JSON.parse(fs.readFileSync(path.join(scratchFolder(), ORDERS_FILE), 'utf8')) as Orders);
}

export function scratchFolder(): string {
  return process.env[SCRATCH_VARIABLE]!;
}

/** The job's `host` in the CLI, as a worker sees it. */
export function host<Host>(): Remote<Host> {
  return (connection ??= connectTo<Host>(currentOrders().address)) as Remote<Host>;
}
