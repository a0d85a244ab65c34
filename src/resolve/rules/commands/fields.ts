import type { Located } from '../../../page/live-snapshot.js';
import { subtreeOf, type PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import { normalize } from '../../../support/text.js';
import type { Thing, Words } from '../../grammar/intent.js';
import { locateIn, wholePage } from '../match/area.js';
import { bestFor, find, missing, type Found } from '../match/find.js';
import { isChrome, isVisible } from '../match/kinds.js';
import { ambiguous, notFound } from '../match/refusal.js';
import { areaOf } from '../match/scope.js';
import { closest, prefer } from '../match/tree.js';
import { FIELD, POINTABLE, TEXT_FIELD } from '../match/wants.js';
import { firstThatGrounds, spelled, unlessMissing, untilGrounded, type CommandOf, type Scene } from '../scene.js';
import { nativeDateValue } from './dates.js';
import { chooseIn } from './dropdown.js';
import { select } from './select.js';
import { setToggle, truthOf } from './toggle.js';

/** With no field named: the focused one, else the only one. */
async function impliedField(scene: Scene, thing: Thing): Promise<Found> {
  const fields = bestFor(scene, thing, TEXT_FIELD).map(({ node }) => node);
  const likely = prefer(
    prefer(fields, (node) => node.state.focused === true),
    (node) => !node.state.disabled && !node.state.readonly,
  );
  const content = thing.noun === 'textarea' ? prefer(likely, (node) => !isChrome(node)) : likely;
  const meant = /editor/i.test(thing.nounText ?? '') ? prefer(content, ({ tag }) => tag !== 'textarea') : content;
  return find(scene, thing, { ...TEXT_FIELD, accepts: (node) => meant.includes(node) });
}

export async function findField(scene: Scene, field: Thing = {}): Promise<Found> {
  if (field.label || field.position !== undefined) return find(scene, field, FIELD);
  // "The date field" is not whichever field has the focus.
  if (/^date/i.test(field.nounText ?? ''))
    return find(scene, { ...field, label: { text: 'date', quoted: false } }, FIELD);
  return field.noun && !['field', 'textarea'].includes(field.noun)
    ? find(scene, field, FIELD)
    : impliedField(scene, field);
}

export async function fill(scene: Scene, { field, value, append }: CommandOf<'fill'>): Promise<void> {
  const isLong = value.text.includes('\n') && field?.label && !field.noun;
  const thing: Thing | undefined = isLong ? { ...field, noun: 'textarea' } : field;
  // "Set Size to Large" may mean a group of radios or a dropdown that is only a button.
  const mayBeChoice =
    field?.label && value.text && !isLong && field.noun !== 'field' && field.noun !== 'textarea' && scene.approximate;
  const asChoice = (): Promise<void> => select(scene, { do: 'select', options: [value], control: field });
  await firstThatGrounds(scene.stage, [
    async () => enter(scene, await findField(scene, thing), value, append),
    ...(mayBeChoice ? [asChoice] : []),
  ]);
}

async function enter(scene: Scene, found: Found, words: Words, append?: true): Promise<void> {
  const { node } = found;
  const text = spelled(scene, words);
  if (node.use === 'toggle') return setToggle(scene, found, truthOf(text));
  if (node.use === 'choose' || (node.role === 'combobox' && node.state.readonly))
    return chooseIn(scene, found, [words]);
  const { chain: target } = await found.locate({ notByText: true });
  if (node.use === 'slide' && node.tag !== 'input') {
    if (!Number.isFinite(Number(text)))
      throw new StepError('not-understood', `A slider cannot be set to "${words.text}"`);
    return scene.stage.perform({ kind: 'slide', target, value: Number(text) }, node);
  }
  if (node.use === 'type' && !['input', 'textarea'].includes(node.tag) && !('contenteditable' in node.attributes)) {
    return enterInCodeEditor(scene, { node, chain: target }, words, append);
  }
  const value = nativeDateValue(node, text) ?? scene.context.value(words.text);
  await scene.stage.perform(append ? { kind: 'type', target, value, append } : { kind: 'fill', target, value }, node);
}

/** Such an editor draws its text, and takes input through a tiny textarea at the cursor. */
async function enterInCodeEditor(
  { stage, context }: Scene,
  { node, chain }: Located,
  words: Words,
  append?: true,
): Promise<void> {
  await stage.perform({ kind: 'click', target: chain }, node);
  await stage.perform({ kind: 'press', key: append ? 'ControlOrMeta+End' : 'ControlOrMeta+a' });
  await stage.perform({
    kind: 'fill',
    target: [...chain, { by: 'css', selector: 'textarea' }],
    value: context.value(words.text),
  });
}

/** Pairs down the table, or labels across its top with one row of values. */
function pairsOf(scene: Scene, table: string[][], scope: Thing['scope']): [string, string][] {
  const [header = [], ...rows] = table;
  const isField = (text = ''): boolean =>
    bestFor({ ...scene, approximate: true }, { label: { text, quoted: true }, scope }, FIELD).length > 0;
  const [values] = rows;
  const isAcross = values && rows.length === 1 && (header.length !== 2 || (isField(header[1]) && !isField(values[0])));
  if (isAcross) return header.map((label, index) => [label, values[index] ?? '']);
  if (header.length !== 2)
    throw new StepError(
      'not-understood',
      'The table needs two columns, field and value, or one row of values under their fields',
    );
  const hasHeader =
    /^(value|valor|wert|input|text|data)$/i.test(header[1] ?? '') &&
    /^(field|label|name|key|campo|feld)/i.test(header[0] ?? '');
  return (hasHeader ? rows : table).map(([label = '', value = '']) => [label, value]);
}

export async function fillTable(scene: Scene, { scope }: CommandOf<'fillTable'>): Promise<void> {
  const pairs = pairsOf(scene, scene.context.step.table ?? [], scope);
  const fillPair = (now: Scene, [label, value]: [string, string]): Promise<void> =>
    fill(now, {
      do: 'fill',
      field: { label: { text: label, quoted: true }, scope },
      value: { text: value, quoted: true },
    });
  for (const pair of pairs) await untilGrounded(scene, (now) => fillPair(now, pair));
}

/** The field that holds the old text gets the new. */
export async function replace(scene: Scene, { old, value }: CommandOf<'replace'>): Promise<void> {
  const wanted = normalize(spelled(scene, old));
  const fields = scene.page.nodes.filter((node) => node.use === 'type' && isVisible(node));
  const [field, ...others] = prefer(
    fields.filter((node) => normalize(node.value ?? '') === wanted),
    (node) => node.state.focused === true,
  );
  if (!field) throw notFound(scene, { label: old }, fields, 'in any field');
  if (others.length > 0) throw ambiguous(scene, { label: old }, [field, ...others]);
  const area = wholePage(scene);
  await enter(scene, { node: field, area, locate: (options) => locateIn(scene, area, field, options) }, value);
}

function isSubmit({ tag, attributes: { type } }: PageNode): boolean {
  return type === 'submit' || type === 'image' || (tag === 'button' && type === undefined);
}

/** The form's default button, which Enter would press. */
export async function submit(scene: Scene, thing: Thing = {}): Promise<void> {
  const isForm = (node: PageNode): boolean => node.tag === 'form' && isVisible(node) && !node.blocked;
  const focused = scene.page.nodes.findLast((node) => node.state.focused);
  const named = thing.label && (await unlessMissing(() => areaOf(scene, { ...thing, noun: 'form' }).roots[0]));
  const forms = prefer(scene.page.nodes.filter(isForm), (form) => !isChrome(form));
  const form = named ?? (focused && closest(focused, isForm)) ?? (forms.length === 1 ? forms[0] : undefined);
  if (thing.label && !named && !form) throw missing(scene, thing, POINTABLE);
  const button = form && subtreeOf(scene.page, form).find((node) => isSubmit(node) && isVisible(node));
  if (button) return scene.stage.perform({ kind: 'click', target: (await scene.page.locate(button)).chain }, button);
  const labelled = await unlessMissing(() =>
    find(scene, { label: { text: 'submit', quoted: false }, noun: 'button' }, POINTABLE),
  );
  if (labelled) return scene.stage.perform({ kind: 'click', target: (await labelled.locate()).chain }, labelled.node);
  if (focused?.use !== 'type' || !form)
    throw new StepError('not-found', 'The page has no form that this step would clearly submit');
  await scene.stage.perform({ kind: 'press', target: (await scene.page.locate(focused)).chain, key: 'Enter' }, focused);
}
