import { CLAIMS } from './claims.js';
import { COMMANDS } from './commands.js';
import type { Intent, Thing } from './intent.js';
import type { Meaning } from './meaning.js';
import type { Parse, Parser } from './parser.js';
import type { Captures, Scope } from './slots.js';
import { isDelimited, within } from './things.js';

/** Keeps the meanings of one match in their order. */
const NEXT_MEANING_COST = 0.1;

/** One command or claim, with its subject and whatever trails it. */
export function readSentence(parser: Parser, at: number): Parse<Intent[]>[] {
  const { commands, claims } = parser.language;
  return [...readKinds(parser, at, commands, COMMANDS, 'Command'), ...readKinds(parser, at, claims, CLAIMS, 'Claim')];
}

function readKinds<Kind extends string>(
  parser: Parser,
  at: number,
  patterns: Partial<Record<Kind, string[]>>,
  meanings: Record<Kind, Meaning>,
  frame: 'Command' | 'Claim',
): Parse<Intent[]>[] {
  return (Object.keys(patterns) as Kind[]).flatMap((kind) =>
    parser
      .match(`@before${frame} (${patterns[kind]?.join(' | ') ?? ''}) @after${frame}`, at)
      .filter(({ value, end }) => endsClause(parser, end) && (frame === 'Claim' || isOrder(value, parser)))
      .flatMap(({ value, end, cost }) =>
        meanings[kind](value, parser)
          .filter((intents) => intents.length > 0)
          .map((intents, index) => ({ value: intents, end, cost: cost + index * NEXT_MEANING_COST })),
      ),
  );
}

function endsClause(parser: Parser, at: number): boolean {
  return at === parser.tokens.length || parser.rule('then', at).length > 0 || parser.rule('condition', at).length > 0;
}

/** "Then the menu opens the dialog" tells what the app does, and "Proceed to pay" is one label. No order is negated. */
function isOrder({ stranger, purpose, thing, not }: Captures, { step }: Parser): boolean {
  return !not && !(stranger && step.type === 'outcome') && !(purpose && thing && !isDelimited(thing));
}

/** Undefined if the intent has nowhere to put the scope, which must not be lost. */
export function scoped(intent: Intent, scope: Scope): Intent | undefined {
  const inside = (thing: Thing | undefined): Thing => within(thing ?? {}, scope);
  if ('claim' in intent && intent.claim === 'chosen') return { ...intent, control: inside(intent.control) };
  if ('do' in intent) {
    if (intent.do === 'fill' || intent.do === 'upload') return { ...intent, field: inside(intent.field) };
    if (intent.do === 'select') return { ...intent, control: inside(intent.control) };
    if (intent.do === 'fillTable') return intent.scope ? undefined : { ...intent, scope };
    if (intent.do === 'press' && !intent.thing) return intent;
  }
  return 'thing' in intent && intent.thing ? { ...intent, thing: inside(intent.thing) } : undefined;
}
