import { describeValue } from '../../../actions/value.js';
import { isChrome } from '../../rules/match/kinds.js';
import { prefer } from '../../rules/match/tree.js';
import { shared, termsOf, wordingOf } from '../terms.js';
import { fieldsFor } from '../vet/gestures.js';
import type { Choice, Progress, Row } from './choice.js';
import { fills, isTyped, usable } from './gestures.js';
import { valuesOf } from './values.js';

const isPassword = ({ node }: Row): boolean => node.attributes.type === 'password';

/** Each value that a high-level step has not used yet, into each field that could take it. */
export function typings(rows: Row[], progress: Progress): Choice[] {
  const { brief, context } = progress;
  const fields = usable(rows, isTyped);
  const values = valuesLeft(rows, progress);
  const isSecret = (value: string): boolean =>
    /^\$\{.*(pass|pwd|secret)/i.test(value) || /password\W*$/i.test(brief.text.split(value)[0] ?? '');
  // Signing in starts at the form that takes the password.
  if (values.some(isSecret) && !fields.some(isPassword)) return [];
  const isAside = ({ node }: Row): boolean =>
    (isChrome(node) || node.role === 'searchbox') && shared(termsOf(wordingOf(node)), brief.terms).length === 0;
  // What a field holds is replaced only if the step speaks of it, or of the field.
  const isFree = ({ node }: Row): boolean =>
    !node.value || shared(termsOf(`${node.value} ${wordingOf(node)}`), brief.terms).length > 0;
  const nodes = fields.map(({ node }) => node);
  return values.flatMap((value) => {
    const named = fieldsFor(value, nodes, brief, context);
    const takes = (row: Row): boolean =>
      named.length > 0
        ? named.includes(row.node)
        : isFree(row) &&
          isPassword(row) === isSecret(value) &&
          (row.node.attributes.type !== 'number' || /^[\d.,-]+$|^\$\{/.test(value));
    return fills(
      prefer(fields.filter(takes), (row) => !isAside(row)),
      [value],
    );
  });
}

/** A value that is the name of a control or an option is not typed: it is chosen, or says which field is meant. */
function valuesLeft(rows: Row[], progress: Progress): string[] {
  const { brief, moves } = progress;
  const spent = moves.flatMap(({ action, node }) => [
    node?.name ?? '',
    ...(action.kind === 'select' ? action.options.map(describeValue) : []),
    ...(action.kind === 'fill' && !/\bboth\b/.test(brief.text) ? [describeValue(action.value)] : []),
  ]);
  const offered = usable(rows, ({ use }) => use !== undefined).flatMap(({ node }) => [
    node.name,
    ...(node.options ?? []).map(({ label }) => label),
  ]);
  const taken = new Set([...spent, ...offered].flatMap((name) => [name, name.replace(/\W+$/, '')]));
  return valuesOf(progress).filter((value) => !taken.has(value));
}
