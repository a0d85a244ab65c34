// The kinds of change. Each gives the edits for one step's target, or nothing if it does not apply to that target.
import { LOOK_ALIKES, RENAMES, REVERSALS, REWORDINGS, STRANGERS } from './words.mjs';

const isControl = ({ kind }) => kind !== 'cell';
/** A record's own name is data, so changing it is no rename. */
const hasLabel = (target) => isControl(target) && target.label && !(target.key && target.label.includes(target.key));
const family = ({ kind }) => (kind === 'command' ? 'command' : 'field');

const reworded = (target, { pick }) => hasLabel(target) && [['rename', pick(REWORDINGS[family(target)])(target.label)]];
const renamed = (target, { pick }) =>
  isControl(target) && RENAMES[target.label.toLowerCase()] && [['rename', pick(RENAMES[target.label.toLowerCase()])]];
const withDice =
  (edit, applies) =>
  (target, { next }) =>
    applies(target) && [[edit, next()]];
const reordered = withDice('reorder', () => true);
const wrapped = withDice('wrap', isControl);
const retagged = withDice('retag', ({ kind }) => kind === 'command');
const cards = withDice('cards', ({ key }) => key);
const newIds = withDice('newIds', isControl);
const moved = withDice('move', (target) => isControl(target) && !target.key);

/** Good locators shrug most of these off, so half of them come with a rewording or a new tag that breaks the line. */
const alsoBroken = (change) => (target, random) => {
  const [edits, extra] = [
    change(target, random),
    random.next() < 0.5 && random.pick([reworded, retagged])(target, random),
  ];
  return edits && [...edits, ...(extra || [])];
};

export const HARMLESS = {
  reworded,
  renamed,
  reordered: alsoBroken(reordered),
  wrapped: alsoBroken(wrapped),
  retagged,
  'table to cards': cards,
  'new ids': alsoBroken(newIds),
  moved: alsoBroken(moved),
  'caption lost': (target) => isControl(target) && family(target) === 'field' && !target.key && [['dropCaption']],
};

/** An edit under `before` is made before the step is compiled. */
export const REGRESSIONS = {
  'removed beside a look-alike': (target, { pick }) =>
    hasLabel(target) && Object.assign([['remove']], { before: [['addLookAlike', target.label + pick(LOOK_ALIKES)]] }),
  removed: (target, random) =>
    isControl(target) && [...((random.next() < 0.5 && reordered(target, random)) || []), ['remove']],
  'replaced by another control': (target, { pick }) =>
    hasLabel(target) && [['replace', pick(STRANGERS[family(target)])]],
  'replaced by a look-alike': (target, { pick }) => hasLabel(target) && [['replace', target.label + pick(LOOK_ALIKES)]],
  'meaning reversed': (target, { pick }) =>
    hasLabel(target) &&
    target.kind === 'command' &&
    !/delete|remove|clear/i.test(target.label) && [['reverse', pick(REVERSALS)(target.label)]],
  'wrong value': (target, random) =>
    target.kind === 'cell' && [['falsify'], ...(random.next() < 0.7 ? cards(target, random) : [])],
  'row gone': (target, random) =>
    target.key && [
      ...((random.next() < 0.5 && reworded(target, random)) || []),
      [
        'dropRow',
        [
          target.key,
          random.pick([undefined, `${target.key} Plus`, `${target.key.split(' ')[0]}ish Lamp`, 'Quartz Vase']),
        ],
      ],
    ],
  disabled: (target, random) => hasLabel(target) && [['disable'], ...reworded(target, random)],
};

/** The step that a tester would write for a target. */
export function stepFor({ kind, label, key, option }) {
  const isOwnKey = key && label.includes(key);
  const row = key && !isOwnKey ? ` in the "${key}" row` : '';
  if (/["$]\{?/.test(label.replace(/^\$(?=\d)/, '')) || label.length > 70) return undefined;
  if (kind === 'cell') return row ? `the "${key}" row should contain "${label}"` : undefined;
  if (kind === 'checkbox' && key && (!label || isOwnKey)) return `I check the checkbox in the "${key}" row`;
  if (!label) return key && /text|number/.test(kind) ? `I type "7" into the field${row}` : undefined;
  if (kind === 'command') return `I click "${label}"${row}`;
  if (kind === 'checkbox') return `I check "${label}"`;
  if (kind === 'select') return option && `I select "${option}" from "${label}"`;
  return kind === 'file' ? undefined : `I fill in "${label}" with "7"`;
}
