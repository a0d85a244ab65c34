import path from 'node:path';
import type { ModelSettings, Price, Settings } from '../config/settings.js';
import { openSecrets } from '../secrets/open.js';
import { InputError, messageOf, StepError } from '../support/errors.js';
import { readBudget } from './budget.js';
import { destinationOf } from './endpoint.js';
import { Line, ProviderDown } from './line.js';
import { sumUsage, usageOf } from './meter.js';
import type { ModelReply, ModelRequest, Models, Usage } from './model.js';
import type { Completion } from './providers/provider.js';
import { estimateTokens } from './tokens.js';
import { openTranscript, type Exchange } from './transcript.js';

const TIMEOUT_MS = 60_000;

interface Model {
  line: Line;
  price: Price | undefined;
}

/** Undefined when no model is named: a key that happens to be set is never enough. */
export async function openModels(
  { model: settings, root }: Pick<Settings, 'model' | 'root'>,
  env: NodeJS.ProcessEnv,
  options: { mask?: (text: string) => string } = {},
): Promise<Models | undefined> {
  if (!settings) return undefined;
  const secrets = openSecrets(root, env);
  const mask = (text: string): string => secrets.mask(options.mask?.(text) ?? text);
  const timeout = Number(env.GEN_E2E_MODEL_TIMEOUT || settings.timeout || TIMEOUT_MS);
  if (!Number.isInteger(timeout) || timeout < 1 || timeout > 2 ** 31 - 1)
    throw new InputError("The model's timeout must be a number of milliseconds");
  const open = (own: ModelSettings): Model => {
    const destination = destinationOf(own, (name) => secrets.get(name), env);
    return { line: new Line(own.id, destination, timeout, mask), price: own.price };
  };
  const main = open(settings);
  const planner = settings.planner ? open(plannerSettings(settings, settings.planner)) : main;
  const overBudget = settings.budget ? readBudget(settings.budget, Boolean(main.price && planner.price)) : undefined;
  const record = settings.transcript ? openTranscript(path.resolve(root, settings.transcript), mask) : undefined;
  return new MeteredModels(main, planner, overBudget, record);
}

/** The planner shares the main model's address, key and headers only if it is served from the same place. */
function plannerSettings(settings: ModelSettings, id: string): ModelSettings {
  const { plannerUrl: url, plannerPrice: price, proxy } = settings;
  const together = id.split('/')[0] === settings.id.split('/')[0] && (url === undefined || url === settings.url);
  const shared: ModelSettings = together ? settings : { id, url, proxy };
  const { plannerKeyEnv: keyEnv = shared.keyEnv, plannerParams: params = shared.params } = settings;
  return { ...shared, id, price, keyEnv, params };
}

class MeteredModels implements Models {
  stopped: Models['stopped'];
  private readonly accounts = new Map<string, Usage>();
  /** The most that each unanswered call may use, so that parallel workers cannot overspend together. */
  private readonly pending = new Set<Usage>();

  constructor(
    private readonly main: Model,
    private readonly planner: Model,
    private readonly overBudget: ((usage: Usage) => boolean) | undefined,
    private readonly record: ((exchange: Exchange) => void) | undefined,
  ) {}

  ask(request: ModelRequest, account = ''): Promise<ModelReply> {
    const model = request.purpose === 'plan' ? this.planner : this.main;
    return model.line.ask(request, (sent, send) => this.metered(send, model, sent, account));
  }

  usage(account?: string): Usage {
    if (account === undefined) return sumUsage(this.accounts.values());
    return this.accounts.get(account) ?? sumUsage([]);
  }

  private async metered(
    send: () => Promise<Completion>,
    { line, price }: Model,
    request: ModelRequest,
    account: string,
  ): Promise<Completion> {
    const input = estimateTokens(request.system + request.user);
    const expected = usageOf({ input, cached: 0, output: request.maxTokens }, price);
    if (!this.stopped && this.overBudget?.(sumUsage([this.usage(), ...this.pending, expected]))) {
      this.stopped = { cause: 'budget', message: 'The model budget is spent: raise --budget and run again to go on' };
    }
    if (this.stopped) throw new StepError('environment', this.stopped.message);

    this.pending.add(expected);
    try {
      const completion = await send();
      const { tokens, text } = completion;
      const counted = tokens && Object.values(tokens).every((count) => Number.isInteger(count) && count >= 0);
      const usage = usageOf(counted ? tokens : { input, cached: 0, output: estimateTokens(text) }, price);
      this.accounts.set(account, sumUsage([this.usage(account), usage]));
      this.record?.({ model: line.id, account, request, reply: text, usage });
      return completion;
    } catch (error) {
      if (error instanceof ProviderDown) this.stopped = { cause: 'provider', message: error.message };
      this.record?.({ model: line.id, account, request, error: messageOf(error) });
      throw error;
    } finally {
      this.pending.delete(expected);
    }
  }
}
