// A grammar for llama.cpp, which keeps a small model to lines that could be right. It cannot say SURE.
import type { Offer } from '../offer/offer.js';
import { checksFor } from './checks.js';
import { rowsOf, type Choice, type Progress } from './choice.js';
import { literalGestures, plannedGestures } from './gestures.js';

const literal = (text: string): string => JSON.stringify(text).replace(/(?<!\\)((?:\\\\)*)\\[bf]/g, '$1 ');

export function grammarFor(offer: Offer, progress: Progress): string {
  return `root ::= ${repliesFor(offer, progress).map(literal).join(' | ')}`;
}

export function repliesFor(offer: Offer, progress: Progress): string[] {
  const { brief, context, mayEnd, refused } = progress;
  const rows = rowsOf(offer, progress);
  const isLiteral = brief.intents.length > 0 && context.rulesFailure === undefined;
  // At temperature 0 the model would only choose a refused line again.
  const replies = (choices: Choice[], end = ''): string[] => [
    ...new Set(choices.flatMap(({ line, label }) => (refused.has(line) ? [] : `// ${label}\n${line}${end}`))),
  ];
  if (brief.kind !== 'check' && !isLiteral)
    return [...replies(plannedGestures(rows, progress), '\nMORE'), mayEnd ? 'DONE' : 'CANNOT'];
  const choices = replies([...literalGestures(rows, progress), ...checksFor(rows, progress)]);
  return choices.length > 0 ? choices : ['CANNOT'];
}
