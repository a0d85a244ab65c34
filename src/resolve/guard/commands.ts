import { isCheck, type Action } from '../../actions/action.js';
import { normalize } from '../../support/text.js';
import type { Command, Words } from '../grammar/intent.js';
import { anyHolds, pathIn, spelled, textsIn, type Brief, type Done } from './brief.js';
import { bears, isCalled, isInItsRow, isLiteral } from './things.js';

type Kind = Action['kind'];

const CLICKS: Kind[] = ['click', 'setChecked', 'select', 'clickPoint', 'image'];
const CHOICES: Kind[] = [...CLICKS, 'fill', 'type', 'slide'];

/** The kinds of action that can carry out each command. */
const KINDS: Record<Command['do'], Kind[]> = {
  navigate: ['goto', 'click', 'check', 'checkPage'],
  history: ['history'],
  click: [...CLICKS, 'answerDialog'],
  hover: ['hover'],
  focus: ['focus', 'click'],
  scrollTo: ['scrollTo', 'scrollUntil', 'scrollPage'],
  download: ['click', 'goto'],
  expand: ['click', 'check'],
  fill: CHOICES,
  fillTable: CHOICES,
  replace: ['fill', 'type'],
  select: CHOICES,
  toggle: ['setChecked', 'click', 'check'],
  press: ['press'],
  submit: ['click', 'press'],
  close: ['click', 'press', 'closeTab', 'answerDialog'],
  upload: ['upload'],
  drag: ['drag'],
  scrollPage: ['scrollPage', 'press'],
  wait: ['settle', 'pause', 'check'],
  answerDialog: ['answerDialog', 'click', 'press'],
  switchTab: ['switchTab'],
  closeTab: ['closeTab'],
  switchFrame: ['settle', 'check'],
  viewport: ['viewport'],
  remember: ['remember'],
};

/** A date, a truth value or a colour is entered in the form that its control takes. */
const REWRITTEN = /\d{4}.*\d|\d.*\d{4}|\p{L}+ \d{4}$|^\d{1,2}[:./]\d|^(today|tomorrow|yesterday)$/iu;

/** Whether the action enters or picks the value. */
export function entersValue(done: Done, words: Words, brief: Brief, append?: true): boolean {
  const { action, node } = done;
  const wanted = spelled(brief, words.text);
  if (!isLiteral(words) && brief.author === 'model') return true;
  if (action.kind === 'fill' || action.kind === 'type') {
    const typed = normalize(brief.reveal(action.value));
    if (typed === wanted || (append && typed.endsWith(wanted))) return true;
    const digits = wanted.match(/\d+/g)?.map(Number) ?? [];
    const isDateField = /date|time|month|week/.test(node?.attributes.type ?? 'date') && REWRITTEN.test(wanted);
    return (
      isDateField && (brief.author !== 'model' || digits.every((n) => typed.match(/\d+/g)?.map(Number).includes(n)))
    );
  }
  if (action.kind === 'setChecked' && /^(yes|true|on|checked|enabled|x|1|ja|s[ií])$/i.test(wanted))
    return action.checked;
  if (action.kind === 'setChecked' && !action.checked)
    return /^(no|false|off|unchecked|disabled|0|nein|)$/i.test(wanted);
  // Rules choose among a page's options by labels that they match loosely themselves.
  if (brief.author !== 'model' || (REWRITTEN.test(wanted) && action.kind === 'click')) return true;
  return words.quoted ? isCalled(done, words, brief) : bears(done, words, brief);
}

export function carriesOut(command: Command, all: readonly Done[], brief: Brief): boolean {
  const done = all.filter(({ action }) => KINDS[command.do].includes(action.kind));
  const some = (test: (each: Done) => boolean): boolean => done.some(test);
  switch (command.do) {
    case 'fill':
      return some(
        (each) => entersValue(each, command.value, brief, command.append) && isInItsRow(each, command.field, brief),
      );
    case 'replace':
      return some((each) => entersValue(each, command.value, brief));
    case 'select':
      return command.options.every((option) => some((each) => entersValue(each, option, brief)));
    case 'fillTable':
      return brief.author !== 'model' ? done.length > 0 : fillsTable(done, brief);
    case 'navigate':
      return some(({ action }) => goesTo(action, command, brief));
    default:
      return some(
        (each) =>
          agrees(each.action, command, brief) &&
          isInItsRow(each, 'thing' in command ? command.thing : undefined, brief),
      );
  }
}

/** Either every row's second cell is entered, or all of the last row. */
function fillsTable(done: readonly Done[], brief: Brief): boolean {
  const rows = brief.step.table ?? [];
  const isEntered = (text = ''): boolean =>
    /^(value|valor|wert)$/i.test(text) || done.some((each) => entersValue(each, { text, quoted: true }, brief));
  return rows.every((row) => row.length === 2 && isEntered(row[1])) || (rows.length === 2 && rows[1]!.every(isEntered));
}

function goesTo(action: Action, { destination, verb }: Extract<Command, { do: 'navigate' }>, brief: Brief): boolean {
  if (isCheck(action) && (verb === 'go' || ('negated' in action && action.negated))) return false;
  const address = pathIn(spelled(brief, destination.text));
  return address === undefined || anyHolds(textsIn(brief, action), address);
}

/** The details that make it this command and not a neighbouring one. */
function agrees(action: Action, command: Command, brief: Brief): boolean {
  if (command.do === 'history') return action.kind === 'history' && action.move === command.move;
  if (command.do === 'press') return action.kind === 'press' && action.key.toLowerCase() === command.key.toLowerCase();
  if (command.do === 'click' && action.kind === 'click')
    return (
      action.count === command.count &&
      action.button === command.button &&
      action.modifiers?.join() === command.modifier
    );
  if (command.do === 'click' && action.kind === 'answerDialog')
    return (action.accept ? /^(ok|yes)$/i : /^(cancel|no)$/i).test(command.thing.label?.text ?? '');
  if (command.do === 'toggle' && action.kind === 'setChecked')
    return command.on === 'flip' || action.checked === command.on;
  if (command.do === 'answerDialog' && action.kind === 'answerDialog') {
    const text = command.text && spelled(brief, command.text.text);
    return (
      action.accept === command.accept && (text === undefined || normalize(brief.reveal(action.text ?? '')) === text)
    );
  }
  // Only rules can tell that a control is already as the step wants it.
  return !isCheck(action) || brief.author !== 'model' || command.do === 'wait' || command.do === 'switchFrame';
}
