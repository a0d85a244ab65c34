import Anthropic from '@anthropic-ai/sdk';
import type { ModelRequest } from '../model.js';
import { dropNamed, withoutEnvironment, type Client, type Completion, type Endpoint } from './provider.js';

/** What some gateways or models reject, and how their complaint reads. */
const OPTIONAL = { schema: /output_config|output format|structured output|schema/i, cache: /cache_control/i };
type Optional = keyof typeof OPTIONAL;

export function connectAnthropic(endpoint: Endpoint): Client {
  const { key, headers, fetch, constrain, official } = endpoint;
  // The SDK adds /v1 itself.
  const baseURL = endpoint.url.replace(/\/v1$/, '');
  const sdk = withoutEnvironment(
    () => new Anthropic({ apiKey: key, baseURL, defaultHeaders: headers, fetch, maxRetries: 0 }),
  );
  const uses = new Set<Optional>(['cache']);
  if (constrain === 'schema' || (constrain === 'auto' && official)) uses.add('schema');
  return {
    complete: async (request, signal) =>
      completionOf(
        await sdk.messages.create({ ...bodyOf(request, endpoint.model, uses), ...endpoint.params }, { signal }),
      ),
    adapt: (complaint) => dropNamed(uses, OPTIONAL, complaint),
  };
}

function bodyOf(request: ModelRequest, model: string, uses: Set<Optional>): Anthropic.MessageCreateParamsNonStreaming {
  const { system, user, image, shape } = request;
  const content: Anthropic.MessageParam['content'] = image
    ? [
        { type: 'image', source: { type: 'base64', media_type: 'image/png', data: image } },
        { type: 'text', text: user },
      ]
    : user;
  return {
    model,
    max_tokens: request.maxTokens,
    system: uses.has('cache') ? [{ type: 'text', text: system, cache_control: { type: 'ephemeral' } }] : system,
    messages: [{ role: 'user', content }],
    ...(uses.has('schema') &&
      shape?.schema && { output_config: { format: { type: 'json_schema', schema: shape.schema } } }),
  };
}

function completionOf(message: Partial<Anthropic.Message> | null): Completion {
  if (!Array.isArray(message?.content)) throw new Error('its answer is not a message');
  const { content, usage, stop_reason: stop } = message;
  const cached = usage?.cache_read_input_tokens ?? 0;
  const unusable = stop === 'refusal' || stop === 'schema_enforcement_failed';
  return {
    text: unusable ? '' : content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
    truncated: stop === 'max_tokens' || stop === 'model_context_window_exceeded',
    thought: content.some((block) => block.type === 'thinking' || block.type === 'redacted_thinking'),
    tokens: usage && {
      input: usage.input_tokens + (usage.cache_creation_input_tokens ?? 0) + cached,
      cached,
      output: usage.output_tokens,
    },
  };
}
