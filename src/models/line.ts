import { setTimeout as sleep } from 'node:timers/promises';
import { StepError } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';
import { truncate } from '../support/text.js';
import type { Destination } from './endpoint.js';
import { chooseFrom } from './menu.js';
import type { ModelReply, ModelRequest } from './model.js';
import type { Client, Completion } from './providers/provider.js';
import { withoutThinking } from './thinking.js';
import { troubleOf, type Trouble } from './trouble.js';

const THINKING_TOKENS = 8_000;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 60_000;
const RETRIES: Partial<Record<Trouble['kind'], number>> = { busy: 4, unreachable: 2, silent: 1 };

/** Every later call would fail in the same way. */
export class ProviderDown extends StepError {}

/** Wraps each request that reaches the model, to count and record it. */
export type Observe = (request: ModelRequest, send: () => Promise<Completion>) => Promise<Completion>;

/** The line to one model. It retries what may pass, and learns what this model needs. */
export class Line {
  private client: Promise<Client> | undefined;
  private adaptations = 0;
  private thinks = false;

  constructor(
    readonly id: string,
    private readonly destination: Destination,
    private readonly timeout: number,
    private readonly mask: (text: string) => string,
  ) {}

  async ask(request: ModelRequest, observe: Observe): Promise<ModelReply> {
    const client = await (this.client ??= this.destination.provider.connect(this.destination.endpoint));
    const { takesGrammar } = client;
    const { menu, grammar } = request.shape ?? {};
    if (menu && takesGrammar) return chooseFrom(menu, request, (choice) => this.ask(choice, observe));
    const room = this.thinks ? THINKING_TOKENS : 0;
    const completion = await observe(request, () =>
      this.send(client, { ...request, maxTokens: request.maxTokens + room }),
    );
    if (completion.text.length > LIMITS.replyCharacters) return { text: '', truncated: true };
    const text = withoutThinking(completion.text);
    this.thinks ||= completion.thought || text !== completion.text.trim();
    const starved = completion.truncated && this.thinks && room === 0;
    const isImprovable = !takesGrammar && client.takesGrammar && (menu ?? grammar) !== undefined;
    return starved || isImprovable ? this.ask(request, observe) : { text, truncated: completion.truncated };
  }

  private async send(client: Client, request: ModelRequest): Promise<Completion> {
    for (let retries = 0; ;) {
      const adaptations = this.adaptations;
      const signal = AbortSignal.timeout(this.timeout);
      try {
        return await client.complete(request, signal);
      } catch (error) {
        const trouble: Trouble = signal.aborted ? { kind: 'silent', detail: `${this.timeout} ms` } : troubleOf(error);
        if (trouble.kind === 'oversize') return { text: '', truncated: true, thought: false, tokens: undefined };
        // A parallel request may have met the same rejection and adapted already.
        if (trouble.kind === 'rejected' && adaptations === this.adaptations && client.adapt(trouble.detail)) {
          this.adaptations++;
        }
        if (trouble.kind === 'rejected' && adaptations !== this.adaptations) continue;
        const wait = trouble.waitMs ?? FIRST_WAIT_MS * 2 ** retries;
        if (retries++ >= (RETRIES[trouble.kind] ?? 0) || wait > LONGEST_WAIT_MS) throw this.failureOf(trouble);
        await sleep(wait);
      }
    }
  }

  private failureOf(trouble: Trouble): StepError {
    const { endpoint, keyHint } = this.destination;
    const checkAddress = "Check --model-url and the model's name. Most addresses end in /v1.";
    const [what, hint] = {
      busy: ['is overloaded or failing', 'Run again later: finished scenarios are kept.'],
      rejected: ['rejected the request', undefined],
      key: ['refused the key', keyHint],
      address: ['was not found', checkAddress],
      garbled: ['cannot be understood', checkAddress],
      unreachable: ['cannot be reached', 'Check that the server runs, and --model-url.'],
      silent: [
        'did not answer in time',
        'For a slow model, raise model.timeout in the config file, or GEN_E2E_MODEL_TIMEOUT.',
      ],
    }[trouble.kind as Exclude<Trouble['kind'], 'oversize'>];
    const message = `The model ${this.id} at ${endpoint.url} ${what}: ${truncate(this.mask(trouble.detail), 300)}`;
    const passing = trouble.kind === 'busy' || trouble.kind === 'rejected';
    return new (passing ? StepError : ProviderDown)('environment', message, { hint });
  }
}
