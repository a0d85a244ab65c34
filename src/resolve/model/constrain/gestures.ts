import { describeValue } from '../../../actions/value.js';
import type { PageNode } from '../../../page/node.js';
import type { Command } from '../../grammar/intent.js';
import { isUsable } from '../../rules/match/candidates.js';
import { isAddress, shared, termsOf, wordingOf } from '../terms.js';
import { isSpokenOf, leadsOn } from '../vet/strays.js';
import { bearing, likeliest, on, quote, type Choice, type Progress, type Row } from './choice.js';
import { valuesOf } from './values.js';

const HISTORY = { back: 'goBack', forward: 'goForward', reload: 'reload' };

const usable = (rows: Row[], test: (node: PageNode) => boolean): Row[] =>
  rows.filter(({ node }) => test(node) && isUsable(node) && !node.state.disabled);
const isTyped = ({ use, state }: PageNode): boolean => use === 'type' && !state.readonly;
const toggles = (rows: Row[]): Choice[] => on(rows, ({ node }) => (node.state.checked ? 'uncheck()' : 'check()'));
const fills = (rows: Row[], values: string[]): Choice[] => on(rows, () => values.map((each) => `fill(${quote(each)})`));

/** The options that the step has a word of, of any list. */
function selections(rows: Row[], { brief, context }: Progress): Choice[] {
  return on(
    usable(rows, ({ options }) => options !== undefined),
    ({ node }) =>
      (node.options ?? [])
        .map(({ label }) => context.mask(label))
        .filter((label) => brief.phrases.includes(label) || shared(termsOf(label), brief.terms).length > 0)
        .slice(0, 10)
        .map((label) => `selectOption(${quote(label)})`),
  );
}

/** For a step that the rules read: its operation and its value, on any row that could take them. */
export function literalGestures(rows: Row[], progress: Progress): Choice[] {
  return progress.brief.intents.flatMap((intent) => ('do' in intent ? gesturesOf(intent, rows, progress) : []));
}

function gesturesOf(command: Command, rows: Row[], progress: Progress): Choice[] {
  const { step, mask } = progress.context;
  const thing = 'thing' in command ? command.thing : 'field' in command ? command.field : undefined;
  const fit = (test: (node: PageNode) => boolean): Row[] =>
    likeliest(bearing(usable(rows, test), thing?.label), progress);
  const isControl = ['button', 'link', 'tab', 'checkbox', 'radio'].includes(thing?.noun ?? '');
  const clicks = (call = 'click()'): Choice[] =>
    on(
      fit(({ use }) => use !== 'type' && (use !== undefined || !isControl)),
      () => call,
    );
  const entries = (values: string[]): Choice[] => [...fills(fit(isTyped), values), ...selections(rows, progress)];
  const boxes = fit(({ use }) => use === 'toggle');
  switch (command.do) {
    case 'navigate': {
      const destination = mask(command.destination.text);
      const jump = { label: destination, line: `page.goto(${quote(destination)})` };
      return isAddress(destination) ? [jump] : [...clicks(), jump];
    }
    case 'history':
      return [{ label: command.move, line: `page.${HISTORY[command.move]}()` }];
    case 'press':
      return [{ label: command.key, line: `page.keyboard.press(${quote(command.key)})` }];
    case 'click':
      return clicks(command.count ? 'dblclick()' : command.button ? 'click({ button: "right" })' : undefined);
    case 'hover':
    case 'focus':
      return on(likeliest(rows, progress), () => `${command.do}()`);
    case 'fill':
      return entries([step.docString === undefined ? mask(command.value.text) : '${docString}']);
    case 'replace':
      return entries([mask(command.value.text)]);
    case 'fillTable': {
      // The first value, whether the table's names stand beside their values or above them.
      const [[name = '', beside] = [], [below] = []] = step.table ?? [];
      const values = [beside, below].flatMap((cell) => (cell ? mask(cell) : []));
      return [
        ...fills(bearing(usable(rows, isTyped), { text: name, quoted: true }), values),
        ...selections(rows, progress),
      ];
    }
    case 'select': {
      const options = selections(rows, progress);
      return options.length > 0 ? options : [...on(boxes, () => 'check()'), ...clicks()];
    }
    case 'toggle':
      return command.on === 'flip' ? toggles(boxes) : on(boxes, () => (command.on ? 'check()' : 'uncheck()'));
    case 'upload':
      return on(
        rows.filter(({ node }) => node.use === 'upload'),
        () => command.files.map(({ text }) => `setInputFiles(${quote(mask(text))})`),
      );
    default:
      return clicks();
  }
}

/** For a high-level step: its unused values into fields, what it speaks of, and the way on. */
export function plannedGestures(rows: Row[], progress: Progress): Choice[] {
  const { brief, moves } = progress;
  const typed = moves.flatMap(({ action }) => (action.kind === 'fill' ? describeValue(action.value) : []));
  const hasJustTyped = moves.at(-1)?.action.kind === 'fill';
  const holdsTyped = ({ value, state }: PageNode): boolean =>
    typed.includes(value ?? '') || (hasJustTyped && state.focused === true);
  const wasToggled = (node: PageNode): boolean =>
    moves.some((move) => move.node?.use === 'toggle' && wordingOf(move.node) === wordingOf(node) && node.state.checked);
  const mayClick = (node: PageNode): boolean =>
    node.use === 'click' && (isSpokenOf(node, brief) || (moves.length > 0 && leadsOn(node)));
  return [
    ...fills(
      usable(rows, (node) => isTyped(node) && !holdsTyped(node)),
      valuesOf(progress).filter((value) => !typed.includes(value)),
    ),
    ...selections(
      rows.filter(({ node }) => !moves.some((move) => move.node?.options && move.node.name === node.name)),
      progress,
    ),
    ...toggles(usable(rows, (node) => node.use === 'toggle' && isSpokenOf(node, brief) && !wasToggled(node))),
    ...on(usable(rows, mayClick), () => 'click()'),
    ...on(
      usable(rows, (node) => hasJustTyped && node.state.focused === true && node.tag === 'input'),
      () => 'press("Enter")',
    ),
  ];
}
