import type { Action } from '../../../actions/action.js';
import type { TextMatch } from '../../../actions/value.js';
import type { Stage, StepContext } from '../../stage.js';
import { firstThatGrounds, type ClaimOf, type Scene } from '../scene.js';
import { unsupported } from './check.js';
import { see } from './see.js';

export function nativeDialogCheck(context: StepContext, { text }: ClaimOf<'dialog'>): Action {
  return { kind: 'checkDialog', ...(text && { match: { value: context.value(text.text), mode: 'words' } }) };
}

/** No native dialog is open: "alert" also means a modal or a toast. */
export function dialogShown(scene: Scene, { text, negated }: ClaimOf<'dialog'>): Promise<void> {
  const sees = (noun: 'dialog' | 'message') => (): Promise<void> =>
    see(scene, { claim: 'see', thing: { noun }, negated });
  const isAlert = /alert|alerta|meldung/i.test(scene.context.step.text);
  if (!text)
    return firstThatGrounds(scene.stage, isAlert && !negated ? [sees('dialog'), sees('message')] : [sees('dialog')]);
  // "A confirmation" is as often a message in the page.
  const namesDialog = !/confirmation(?! (dialog|box|pop|window|modal))/i.test(scene.context.step.text);
  const scope =
    isAlert || negated || !namesDialog ? undefined : ({ relation: 'in', thing: { noun: 'dialog' } } as const);
  return see(scene, { claim: 'see', thing: { label: text, scope }, negated });
}

export function downloaded(
  context: StepContext,
  stage: Stage,
  { name, content, negated }: ClaimOf<'download'>,
): Promise<void> {
  if (negated) throw unsupported('that nothing was downloaded');
  const { table = [], docString } = context.step;
  const words = (text: string): TextMatch => ({ value: context.value(text), mode: 'words' });
  const texts = [content?.text, ...table.flat(), ...(docString?.split('\n') ?? [])].filter((text): text is string =>
    Boolean(text?.trim()),
  );
  const isType = name && /^\.?[a-z\d]{2,4}$/i.test(name.text);
  const named =
    name &&
    (isType
      ? { ...words(`.${name.text.replace('.', '')}`), mode: 'end' as const, ignoreCase: true }
      : words(name.text));
  return stage.perform({
    kind: 'checkDownload',
    ...(named && { name: named }),
    ...(texts.length > 0 && { content: [...new Set(texts)].map(words) }),
  });
}
