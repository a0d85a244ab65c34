import type { AskModel, Menu, ModelReply, ModelRequest } from './model.js';

/** GBNF has JSON's escapes, but for `\b` and `\f`. */
const literal = (text: string): string =>
  JSON.stringify(text).replace(/\\./g, (escape) => ({ '\\b': '\\x08', '\\f': '\\x0c' })[escape] ?? escape);

/** Has the model say one of the choices, and returns the reply that it stands for. A single choice needs no call. */
export async function chooseFrom(menu: Menu, request: ModelRequest, ask: AskModel): Promise<ModelReply> {
  const { system, user, choices } = menu;
  if (choices.length === 1 && choices[0]) return { text: choices[0].reply, truncated: false };
  const grammar = `root ::= ${choices.map(({ say }) => literal(say)).join(' | ')}`;
  const answer = await ask({ ...request, system, user, shape: { grammar } });
  return { ...answer, text: choices.find(({ say }) => say === answer.text)?.reply ?? answer.text };
}
