import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createServer } from '../mcp/server.js';
import { emptyOutcome } from '../report/outcome.js';
import type { Command } from './command.js';

/** Serves until the client closes its end, which also stops whatever is running. */
export const run: Command = async (_, { settings, env, signal }) => {
  const closed = new AbortController();
  const stopped = AbortSignal.any([signal, closed.signal]);
  const { server, desk, idle } = createServer({ settings, env, observer: {}, signal: stopped });
  const ended = new Promise((resolve) =>
    stopped.aborted ? resolve(true) : stopped.addEventListener('abort', resolve),
  );
  process.stdin.on('end', () => closed.abort());
  process.stdout.on('error', () => closed.abort());
  server.server.onclose = () => closed.abort();
  await server.connect(new StdioServerTransport());
  await ended;
  await idle();
  await desk.close();
  await server.close();
  return emptyOutcome();
};
