import { AzureOpenAI, OpenAI, type ClientOptions } from 'openai';
import type { ModelRequest } from '../model.js';
import { dropNamed, withoutEnvironment, type Client, type Completion, type Endpoint } from './provider.js';

const AZURE_API_VERSION = '2024-10-21';

/** What some servers or models reject, and how their complaint reads. */
const OPTIONAL = {
  temperature: /temperature/i,
  schema: /response_format|json_schema/i,
  grammar: /grammar/i,
  cacheKey: /prompt_cache_key/i,
  systemRole: /\bsystem\b/i,
};
type Optional = keyof typeof OPTIONAL;

export function connectOpenAi(endpoint: Endpoint): Client {
  const sdk = withoutEnvironment(() => new OpenAI({ ...optionsFor(endpoint), baseURL: endpoint.url }));
  return new ChatClient(sdk, endpoint);
}

/** The model's name is the deployment's. An address that ends in `/openai/v1` speaks plain OpenAI. */
export function connectAzure(endpoint: Endpoint): Client {
  if (endpoint.url.endsWith('/openai/v1')) return connectOpenAi(endpoint);
  const baseURL = /\/openai(\/|$)/.test(new URL(endpoint.url).pathname) ? endpoint.url : `${endpoint.url}/openai`;
  const apiVersion = endpoint.apiVersion ?? AZURE_API_VERSION;
  const sdk = withoutEnvironment(() => new AzureOpenAI({ ...optionsFor(endpoint), baseURL, apiVersion }));
  return new ChatClient(sdk, endpoint);
}

function optionsFor({
  key,
  headers,
  fetch,
}: Endpoint): Pick<ClientOptions, 'defaultHeaders' | 'fetch' | 'maxRetries'> & { apiKey: string } {
  return { apiKey: key, defaultHeaders: headers, fetch, maxRetries: 0 };
}

class ChatClient implements Client {
  private readonly uses = new Set<Optional>(['temperature', 'systemRole']);
  private limit: 'max_tokens' | 'max_completion_tokens';
  private limitChanged = false;
  private mayLearnGrammar: boolean;

  constructor(
    private readonly sdk: OpenAI,
    private readonly endpoint: Endpoint,
  ) {
    const { official, constrain } = endpoint;
    this.limit = official ? 'max_completion_tokens' : 'max_tokens';
    this.mayLearnGrammar = constrain === 'auto';
    if (official) this.uses.add('cacheKey');
    if (constrain === 'grammar') this.uses.add('grammar');
    if (constrain === 'schema' || (constrain === 'auto' && official)) this.uses.add('schema');
  }

  get takesGrammar(): boolean {
    return this.uses.has('grammar');
  }

  async complete(request: ModelRequest, signal: AbortSignal): Promise<Completion> {
    const { data, response } = await this.sdk.chat.completions.create(this.bodyOf(request), { signal }).withResponse();
    if (this.mayLearnGrammar && response.headers.get('server') === 'llama.cpp') {
      this.mayLearnGrammar = false;
      this.uses.add('grammar');
    }
    return completionOf(data);
  }

  adapt(complaint: string): boolean {
    if (this.limitChanged || !complaint.includes(this.limit)) return dropNamed(this.uses, OPTIONAL, complaint);
    this.limit = this.limit === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens';
    return (this.limitChanged = true);
  }

  private bodyOf(request: ModelRequest): OpenAI.ChatCompletionCreateParamsNonStreaming {
    const { uses } = this;
    const { grammar, schema } = request.shape ?? {};
    const text = uses.has('systemRole') ? request.user : `${request.system}\n\n${request.user}`;
    const image = { type: 'image_url', image_url: { url: `data:image/png;base64,${request.image}` } } as const;
    const user: OpenAI.ChatCompletionMessageParam = {
      role: 'user',
      content: request.image ? [{ type: 'text', text }, image] : text,
    };
    return {
      model: this.endpoint.model,
      messages: uses.has('systemRole') ? [{ role: 'system', content: request.system }, user] : [user],
      [this.limit]: request.maxTokens,
      ...(uses.has('temperature') && { temperature: 0 }),
      ...(uses.has('cacheKey') && { prompt_cache_key: `gen-e2e-${request.purpose}` }),
      ...(uses.has('grammar') && grammar && { grammar }),
      ...(uses.has('schema') &&
        schema && { response_format: { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } } }),
      ...this.endpoint.params,
    };
  }
}

/** Compatible servers leave fields out and add their own, so nothing is taken for granted. */
function completionOf(data: Partial<OpenAI.ChatCompletion> | null): Completion {
  if (!Array.isArray(data?.choices)) throw new Error('its answer is not a chat completion');
  const [choice] = data.choices;
  const message: Record<string, unknown> = { ...choice?.message };
  const { usage } = data;
  return {
    text: textOf(message.content),
    truncated: choice?.finish_reason === 'length',
    thought: Boolean(
      usage?.completion_tokens_details?.reasoning_tokens || message.reasoning_content || message.reasoning,
    ),
    tokens: usage
      ? {
          input: usage.prompt_tokens,
          cached: usage.prompt_tokens_details?.cached_tokens ?? 0,
          output: usage.completion_tokens,
        }
      : undefined,
  };
}

function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map((part) => (part?.type === 'text' ? textOf(part.text) : '')).join('');
  return typeof content === 'string' ? content : '';
}
