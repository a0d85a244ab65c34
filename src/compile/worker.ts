// Runs in the user's Playwright worker, which owns the page.
import { host } from '../runner/inside.js';
import { photograph } from '../runner/proofs/recorder.js';
import { openSecrets } from '../secrets/open.js';
import type { Secrets } from '../secrets/secrets.js';
import { Session, type SessionOptions } from '../steps/session.js';
import type { CompileHost, WorkerSetup } from './protocol.js';

/** What a temporary test hands over. See `sourceOf`. */
export interface Handover extends Pick<SessionOptions, 'page' | 'expect' | 'fixtures' | 'testIdAttribute'> {
  baseURL: string | undefined;
  /** The team's step modules as the runner loaded them, by absolute path. */
  modules: Record<string, Record<string, unknown>>;
}

let prepared: Promise<WorkerSetup & { secrets: Secrets }> | undefined;

async function prepare(): Promise<WorkerSetup & { secrets: Secrets }> {
  const setup = await host<CompileHost>().setup();
  return { ...setup, secrets: openSecrets(setup.settings.root, process.env, setup.plan) };
}

export function sessionOptionsOf({
  baseURL,
  modules,
  ...given
}: Handover): Omit<SessionOptions, 'scenario' | 'settings' | 'secrets'> {
  const loadModule = async (file: string): Promise<Record<string, unknown>> => modules[file] ?? import(file);
  return { ...given, request: given.page.request, baseUrl: baseURL, loadModule };
}

export async function runScenario(id: number, handover: Handover): Promise<void> {
  const cli = host<CompileHost>();
  const { settings, data, secrets, hasModel, hasUser } = await (prepared ??= prepare());
  const { scenario, served, adopted } = await cli.begin(id);
  for (const [name, value] of Object.entries(adopted)) secrets.keep(name, value);
  const session = await Session.open({
    ...sessionOptionsOf(handover),
    scenario,
    settings,
    secrets,
    data,
    afterStep: ({ status }, index, page) =>
      photograph(index, status === 'failed', page, Object.values(secrets.adopted())),
    host: {
      askModel: hasModel ? (request) => cli.askModel(id, request) : undefined,
      choose: hasUser ? cli.choose : undefined,
      progress: (step) => void cli.progress(id, step).catch(() => {}),
    },
  });
  for (const [index, step] of scenario.steps.entries()) await session.run(step, served[index] ?? undefined);
  await cli.end(id, await session.finish(), secrets.adopted());
  requireBrowser(handover);
}

/** Only after a failed test does Playwright start a new worker, and with it a new browser. */
export function requireBrowser({ page }: Handover): void {
  if (page.context().browser()?.isConnected() === false) throw new Error('The browser has gone.');
}
