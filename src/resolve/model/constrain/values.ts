import type { Situation } from '../prompt.js';

/** A number, date or time; a name, which starts no sentence; whom to sign in as. */
const BARE_VALUE =
  /(?<!\S)-?\d(?:[\d.,:/-]*\d)?(?: [AP]M)?\b|(?<=[^.!?] )\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*|(?<=\b(?:in|on|up) as )\w+/gu;

/** The rules can read the step, so it needs no plan. */
export function isLiteral({ brief, context }: Pick<Situation, 'brief' | 'context'>): boolean {
  return brief.intents.length > 0 && (context.rulesFailure === undefined || brief.named !== undefined);
}

/** The step's own values: what it quotes and its table. A high-level step's are also its names, numbers and test data. */
export function valuesOf({ brief, context }: Situation): string[] {
  const { step, data, mask } = context;
  const read = brief.intents
    .flatMap((intent) => Object.values(intent).flat())
    .flatMap((part) => (part && typeof part === 'object' && 'quoted' in part ? mask(part.text) : []));
  const unquoted = brief.phrases.reduce((text, phrase) => text.replace(phrase, ''), mask(step.text));
  const loose = [
    ...(unquoted.match(BARE_VALUE) ?? []),
    ...Object.keys(data)
      .slice(0, 20)
      .map((name) => `\${${name}}`),
  ];
  return [
    ...new Set([
      ...brief.phrases,
      ...(step.table?.flat() ?? []).map(mask),
      ...(step.docString === undefined ? [] : ['${docString}']),
      ...(isLiteral({ brief, context }) ? read : loose),
    ]),
  ];
}
