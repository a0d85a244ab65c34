import type { PageNode } from '../../../page/node.js';
import type { Command } from '../../grammar/intent.js';
import { isUsable } from '../../rules/match/candidates.js';
import { kindOf } from '../../rules/match/kinds.js';
import { prefer } from '../../rules/match/tree.js';
import { isAddress, shared, termsOf } from '../terms.js';
import { bare, bearing, intentsOf, likeliest, on, quote, type Choice, type Progress, type Row } from './choice.js';

const HISTORY = { back: 'goBack', forward: 'goForward', reload: 'reload' };
const MOST_OPTIONS = 10;

export const usable = (rows: Row[], test: (node: PageNode) => boolean): Row[] =>
  rows.filter(({ node }) => test(node) && isUsable(node) && !node.state.disabled);
export const isTyped = ({ use, state }: PageNode): boolean => use === 'type' && !state.readonly;
export const fills = (rows: Row[], values: string[]): Choice[] =>
  values.flatMap((value) => on(rows, `type ${quote(value)} into`, `fill(${quote(value)})`));
const sets = (rows: Row[], isOn: boolean): Choice[] =>
  isOn ? on(rows, 'check', 'check()') : on(rows, 'uncheck', 'uncheck()');
export const toggles = (rows: Row[]): Choice[] => rows.flatMap((row) => sets([row], !row.node.state.checked));

/** The options that the step has a word of, of any list. A list that takes several gets them together. */
export function selections(rows: Row[], { brief, context }: Progress): Choice[] {
  return usable(rows, ({ options }) => options !== undefined).flatMap((row) => {
    const labels = (row.node.options ?? [])
      .map(({ label }) => context.mask(label))
      .filter((label) => brief.phrases.includes(label) || shared(termsOf(label), brief.terms).length > 0)
      .slice(0, MOST_OPTIONS);
    const named = labels.filter((label) => brief.text.includes(label));
    const isSeveral = 'multiple' in row.node.attributes && named.length > 1;
    const values = isSeveral ? [JSON.stringify(named)] : (named.length > 0 ? named : labels).map(quote);
    return values.flatMap((value) => on([row], `select ${value} in`, `selectOption(${value})`));
  });
}

/** For a step that the rules read: its operation and its value, on any row that could take them. */
export function literalGestures(rows: Row[], progress: Progress): Choice[] {
  return intentsOf(progress).flatMap((intent) => ('do' in intent ? gesturesOf(intent, rows, progress) : []));
}

function gesturesOf(command: Command, rows: Row[], progress: Progress): Choice[] {
  const { step, mask } = progress.context;
  const thing = 'thing' in command ? command.thing : 'field' in command ? command.field : undefined;
  const isOfKind = ({ node }: Row): boolean => thing?.noun !== undefined && kindOf(node, thing.noun) === 'is';
  const isUsed = ({ node }: Row): boolean => node.use !== undefined && (node.use !== 'toggle' || isControl);
  const fit = (test: (node: PageNode) => boolean): Row[] =>
    likeliest(prefer(prefer(bearing(usable(rows, test), thing?.label), isOfKind), isUsed), progress);
  const isControl = ['button', 'link', 'tab', 'checkbox', 'radio'].includes(thing?.noun ?? '');
  const clicks = (call = 'click()'): Choice[] =>
    on(
      fit(({ use }) => use !== 'type' && (use === undefined ? !isControl : use !== 'toggle' || call === 'click()')),
      'click',
      call,
    );
  const entries = (values: string[]): Choice[] => [...fills(fit(isTyped), values), ...selections(rows, progress)];
  const boxes = fit(({ use }) => use === 'toggle');
  switch (command.do) {
    case 'navigate': {
      const destination = mask(command.destination.text);
      const jump = bare(`page.goto(${quote(destination)})`);
      return isAddress(destination) ? [jump] : [...clicks(), jump];
    }
    case 'history':
      return [bare(`page.${HISTORY[command.move]}()`)];
    case 'press':
      return [bare(`page.keyboard.press(${quote(command.key)})`)];
    case 'click':
      return clicks(command.count ? 'dblclick()' : command.button ? 'click({ button: "right" })' : undefined);
    case 'hover':
    case 'focus':
      return on(
        fit(() => true),
        command.do,
        `${command.do}()`,
      );
    case 'fill':
      return entries([step.docString === undefined ? mask(command.value.text) : '${docString}']);
    case 'replace':
      return entries([mask(command.value.text)]);
    case 'fillTable': {
      // The first value, whether the table's names stand beside their values or above them.
      const [[name = '', beside] = [], [below] = []] = step.table ?? [];
      const isPairs = step.table?.every((cells) => cells.length === 2) && step.table.length !== 2;
      const values = [beside, isPairs ? undefined : below].flatMap((cell) => (cell ? mask(cell) : []));
      return [
        ...fills(bearing(usable(rows, isTyped), { text: name, quoted: true }), values),
        ...selections(rows, progress),
      ];
    }
    case 'select': {
      const options = selections(rows, progress);
      return options.length > 0 ? options : [...sets(boxes, true), ...clicks()];
    }
    case 'toggle':
      return command.on === 'flip' ? toggles(boxes) : sets(boxes, command.on);
    case 'upload':
      return command.files.flatMap(({ text }) =>
        on(
          rows.filter(({ node }) => node.use === 'upload'),
          `upload ${quote(mask(text))} to`,
          `setInputFiles(${quote(mask(text))})`,
        ),
      );
    default:
      return clicks();
  }
}
