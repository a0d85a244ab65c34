// Runs in the user's Playwright worker, which owns the page.
import { requireBrowser, type Handover } from '../../compile/worker.js';
import { serveHost } from '../../runner/channel.js';
import { currentOrders, host } from '../../runner/inside.js';
import type { HoldingHost } from '../protocol.js';
import { LiveTake } from './take.js';

/** Keeps one test's page open, and does on it what the CLI asks. */
export async function runScenario(id: number, handover: Handover): Promise<void> {
  const cli = host<HoldingHost>();
  const address = `${currentOrders().address}${id}`;
  const stop = await serveHost(address, new LiveTake(handover, cli));
  try {
    await cli.hold(address);
  } finally {
    stop();
  }
  requireBrowser(handover);
}
