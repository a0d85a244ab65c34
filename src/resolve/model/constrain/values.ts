import type { Situation } from '../prompt.js';

/** The step's own values: what it quotes and its table. A high-level step's are also its names, numbers and test data. */
export function valuesOf({ brief, context }: Situation): string[] {
  const { step, data, mask, rulesFailure } = context;
  const isLiteral = brief.intents.length > 0 && (rulesFailure === undefined || brief.named !== undefined);
  const read = brief.intents
    .flatMap((intent) => Object.values(intent).flat())
    .flatMap((part) => (part && typeof part === 'object' && 'quoted' in part ? mask(part.text) : []));
  const unquoted = brief.phrases.reduce((text, phrase) => text.replace(phrase, ''), mask(step.text));
  const loose = [
    ...(unquoted.slice(1).match(/\d[\d.,]*\d|\d|\p{Lu}\p{L}+( \p{Lu}\p{L}+)*|(?<= as )\w+/gu) ?? []),
    ...Object.keys(data)
      .slice(0, 20)
      .map((name) => `\${${name}}`),
  ];
  return [
    ...new Set([
      ...brief.phrases,
      ...(step.table?.flat() ?? []).map(mask),
      ...(step.docString === undefined ? [] : ['${docString}']),
      ...(isLiteral ? read : loose),
    ]),
  ];
}
