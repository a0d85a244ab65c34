import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { serve, type Route } from './site.js';

export interface Received {
  url: string;
  headers: IncomingHttpHeaders;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  body: any;
}

/** A text to answer with, or a function that writes the response itself. */
export type Answer = string | ((response: ServerResponse, request: Received) => unknown);

export function json(status: number, body: unknown, headers: Record<string, string> = {}): Exclude<Answer, string> {
  return (response) =>
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

export const WIRES = {
  openai: (text: string, truncated = false) => ({
    choices: [{ message: { role: 'assistant', content: text }, finish_reason: truncated ? 'length' : 'stop' }],
    usage: { prompt_tokens: 100, completion_tokens: 10, prompt_tokens_details: { cached_tokens: 40 } },
  }),
  anthropic: (text: string, truncated = false) => ({
    type: 'message',
    content: text ? [{ type: 'text', text }] : [],
    stop_reason: truncated ? 'max_tokens' : 'end_turn',
    usage: { input_tokens: 50, cache_creation_input_tokens: 10, cache_read_input_tokens: 40, output_tokens: 10 },
  }),
};

/** A loopback server that speaks both providers' wires. It gives the answers in order and repeats the last. */
export async function serveModel(...answers: Answer[]) {
  const received: Received[] = [];
  const route =
    (wire: keyof typeof WIRES): Route =>
    ({ url, headers }, response, body) => {
      const answer = answers[received.length] ?? answers.at(-1)!;
      received.push({ url: url!, headers, body: JSON.parse(body) });
      (typeof answer === 'string' ? json(200, WIRES[wire](answer)) : answer)(response, received.at(-1)!);
    };
  const site = await serve({
    '/v1/chat/completions': route('openai'),
    '/openai/deployments/m/chat/completions': route('openai'),
    '/v1/messages': route('anthropic'),
  });
  return { origin: site.url, url: `${site.url}/v1`, received, close: site.close };
}
