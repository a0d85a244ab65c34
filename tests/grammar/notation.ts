import type { Reading, Thing, Words } from '../../src/resolve/grammar/intent.js';

/**
 * A reading on one line: `fill field=<Name field> value="Ann"`. Quoted words keep their quotes, a thing is in angle
 * brackets with its noun after a colon, and intents are joined by ` ; `.
 */
export function notation({ intents, ifShown }: Reading): string {
  const lines = intents.map((intent) => {
    const { do: command, claim, negated, ...rest } = intent as Record<string, unknown>;
    const fields = Object.entries(rest).map(([name, value]) =>
      name === 'thing' ? show(value) : `${name}=${show(value)}`,
    );
    return [...(negated ? ['not'] : []), command ?? claim, ...fields].join(' ');
  });
  return lines.join(' ; ') + (ifShown ? ` if ${show(ifShown)}` : '');
}

function show(value: unknown): string {
  if (Array.isArray(value)) return value.map(show).join('+');
  if (typeof value !== 'object' || value === null) return String(value);
  if ('quoted' in value) return (value as Words).quoted ? `"${(value as Words).text}"` : (value as Words).text;
  if ('relation' in value && 'thing' in value) return `${String(value.relation)} ${show(value.thing)}`;
  const { label, noun, position, extreme, pronoun, column, scope } = value as Thing;
  const parts = [
    position !== undefined && `#${position}`,
    extreme && `#${extreme}`,
    pronoun && 'it',
    column && `${show(column)} is`,
    `${label ? show(label) : ''}${noun ? `:${noun}` : ''}`,
    scope && show(scope),
  ];
  return `<${parts.filter(Boolean).join(' ')}>`;
}
