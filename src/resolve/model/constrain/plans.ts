// What a high-level step may do next: put its unused values into fields, use what it speaks of, or go on.
import { describeNode } from '../../../page/describe.js';
import type { PageNode } from '../../../page/node.js';
import { formOf } from '../../rules/match/tree.js';
import type { Move } from '../move.js';
import { shared, termsOf } from '../terms.js';
import { unsent } from '../vet/loose-ends.js';
import { isFinal, isPremature } from '../vet/parts.js';
import { isSpokenOf, leadsOn, saysOnward } from '../vet/strays.js';
import { most, on, type Choice, type Progress, type Row } from './choice.js';
import { isAccountedFor, wordsLeft } from './ending.js';
import { selections, toggles, usable } from './gestures.js';
import { typings } from './typings.js';

const CONFIRMS = /^(ok|yes|confirm)\b/i;

const nodesOf = (moves: readonly Move[]): PageNode[] => moves.flatMap(({ node }) => node ?? []);
/** Nodes of different snapshots are told by their description. */
const isAmong = (nodes: readonly PageNode[], node: PageNode): boolean =>
  nodes.some((old) => describeNode(old) === describeNode(node));
const isOffSite = ({ attributes }: PageNode): boolean => /^(\w+:)?\/\/|^(mailto|tel):/.test(attributes.href ?? '');

export function plannedGestures(rows: Row[], progress: Progress, mayEnd: boolean): Choice[] {
  const { brief, moves } = progress;
  const pending = nodesOf(unsent(moves)).filter(({ use }) => use && use !== 'click');
  const fresh = rows.filter(({ node }) => !isAmong(node.use === 'type' ? pending : nodesOf(moves), node));
  // A secret's name is no word of the step.
  const terms = wordsLeft(moves, { terms: termsOf(brief.text.replace(/\$\{[^}]*\}/g, '')) });
  const isWanted = (node: PageNode): boolean => !mayEnd && isSpokenOf(node, { terms }) && !isOffSite(node);
  const entries = mayEnd
    ? []
    : [
        ...typings(fresh, progress),
        ...selections(fresh, { ...progress, brief: { ...brief, terms } }),
        ...toggles(
          closest(
            usable(fresh, (node) => node.use === 'toggle' && isWanted(node)),
            terms,
          ),
        ),
      ];

  // A form is sent once nothing more of the step's can go into it.
  const isFilledIn = (node: PageNode): boolean => !entries.some(({ row }) => row && formOf(row.node) === formOf(node));
  const mayClick = (node: PageNode): boolean =>
    node.use === 'click' && (!leadsOn(node) || isFilledIn(node)) && !isTooSoon(node, progress);
  const forms = rows.flatMap(({ node }) => (isAmong(pending, node) ? [formOf(node)] : []));
  const sends = (node: PageNode): boolean => (leadsOn(node) || isFinal(node, brief)) && forms.includes(formOf(node));
  const senders = usable(rows, (node) => mayClick(node) && sends(node));
  // Any other click would leave what was entered behind.
  if (senders.length > 0) return [...entries, ...clicks(senders)];

  if (entries.some(({ row }) => row && forms.includes(formOf(row.node))))
    return [...entries, ...clicks(usable(fresh, (node) => isSuggestion(node) && isWanted(node)))];

  const goesOn = (node: PageNode): boolean =>
    moves.length > 0 && leadsOn(node) && (mayEnd ? CONFIRMS.test(node.name) : saysOnward(node));
  const hasJustTyped = moves.at(-1)?.action.kind === 'fill';
  const namesButton = rows.some(({ node }) => isFinal(node, brief));
  const takesEnter = (node: PageNode): boolean =>
    hasJustTyped && node.state.focused === true && node.tag === 'input' && !namesButton;
  return [
    ...entries,
    ...clicks(
      closest(
        usable(fresh, (node) => mayClick(node) && isWanted(node)),
        terms,
      ),
    ),
    ...clicks(usable(fresh, (node) => mayClick(node) && goesOn(node))),
    ...on(usable(rows, takesEnter), 'press Enter in', 'press("Enter")'),
  ];
}

const isSuggestion = ({ role, use }: PageNode): boolean => use === 'click' && ['option', 'listitem'].includes(role);

/** A click on a menu item that has a submenu may choose the item itself. */
function clicks(rows: Row[]): Choice[] {
  const opensMenu = ({ role, attributes }: PageNode): boolean => role === 'menuitem' && 'aria-haspopup' in attributes;
  return rows.flatMap((row) =>
    [row.node, ...row.node.children].some(opensMenu)
      ? on([row], 'hover over', 'hover()')
      : on([row], 'click', 'click()'),
  );
}

/** A button that ends the step waits until it would complete it: that of the last order, or "Submit" for nothing. */
function isTooSoon(node: PageNode, { moves, brief, page }: Progress): boolean {
  if (isPremature(node, moves, brief)) return true;
  const ends = isFinal(node, brief) || (moves.length === 0 && leadsOn(node));
  return ends && !isAccountedFor([...moves, { action: { kind: 'click', target: [] }, node, page }], brief);
}

/** The rows that have most of these words, themselves or around them. */
const closest = (rows: Row[], terms: ReadonlySet<string>): Row[] =>
  most(rows, (row) => shared(row.terms, terms).length);
