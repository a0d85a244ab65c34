// A small model is given the replies that could be right, in words, and chooses one. None of them is SURE.
import type { Menu } from '../../../models/model.js';
import type { Offer } from '../offer/offer.js';
import { shortQuestion, templateOf } from '../prompt.js';
import { checksFor } from './checks.js';
import { rowsOf, type Choice, type Progress } from './choice.js';
import { isAccountedFor } from './ending.js';
import { literalGestures } from './gestures.js';
import { plannedGestures } from './plans.js';
import { isLiteral } from './values.js';

const CANNOT = { say: 'cannot be done', reply: 'CANNOT nothing on the page is known to carry it out' };

export function menuFor(offer: Offer, progress: Progress): Menu {
  const { brief, context, moves, refused } = progress;
  const rows = rowsOf(offer, progress);
  const isPlan = brief.kind !== 'check' && !isLiteral(progress);
  const mayEnd = isPlan && progress.mayEnd && isAccountedFor(moves, brief);
  const all = isPlan
    ? plannedGestures(rows, progress, mayEnd)
    : [...literalGestures(rows, progress), ...checksFor(rows, progress)];
  // At temperature 0 the model would only choose a refused one again.
  const open = [...new Map(all.map((choice) => [choice.say, choice])).values()].filter(({ say }) => !refused.has(say));
  const choices = [
    ...(mayEnd ? [{ say: 'done', reply: 'DONE' }] : []),
    ...open.map(({ say, line }) => ({ say, reply: isPlan ? `${line}\nMORE` : line })),
  ];
  return {
    system: templateOf('menu'),
    user: context.mask(['Page:', ...labelsOf(open), ...shortQuestion(progress), 'Next action:'].join('\n')),
    choices: choices.length > 0 ? choices : [CANNOT],
  };
}

function labelsOf(choices: readonly Choice[]): string[] {
  const rows = choices.flatMap(({ row }) => row ?? []).sort((a, b) => a.node.id - b.node.id);
  return [...new Set(rows.map(({ label }) => label))];
}
