import type { Locator } from '@playwright/test';
import { REGISTRY_KEY, type Registry } from '../page/facts.js';
import type { Probed } from './probe.js';

export interface Field {
  isPassword: boolean;
  /** Its page listens for keys, and may never notice a value that is only set. */
  needsKeys: boolean;
  /** What it holds now. Undefined if the text has moved on, or the element is no plain field. */
  read(): Promise<string | undefined>;
  /** Keeps its value out of snapshots, as a password's is. */
  conceal(): Promise<void>;
}

/** Looks at the one element that is about to be typed into. */
export async function inspectField(locator: Locator, timeout: number): Promise<Field> {
  const handle = await locator.evaluateHandle(fieldOf, undefined, { timeout });
  const facts = await handle.evaluate(factsOf);
  return {
    ...facts,
    read: () => handle.evaluate(contentOf).catch(() => undefined),
    conceal: () => handle.evaluate(conceal, REGISTRY_KEY),
  };
}

/** Whether a field holds what was typed, however it has formatted it. */
export function keeps(held: string, typed: string): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}\p{So}]/gu, '');
  const isSameNumber = held.trim() !== '' && Number(held) === Number(typed);
  const lostSign = /^-\d/.test(typed) && !/[-−(]/.test(held);
  return isSameNumber || (bare(held).includes(bare(typed)) && !lostSign && (held !== '' || typed.trim() === ''));
}

// The rest runs in the page.

function fieldOf(element: Element): HTMLInputElement {
  return ((element as HTMLLabelElement).control ?? element) as HTMLInputElement;
}

function factsOf(field: HTMLInputElement): Pick<Field, 'isPassword' | 'needsKeys'> {
  const listeners = (window as Probed).__genE2e?.listeners;
  const jQuery = Reflect.get(window, 'jQuery') as {
    _data?(of: unknown, key: string): Record<string, { handler: unknown }[]>;
  };
  const sourcesOn = (target: EventTarget | null, types: string[]): string[] =>
    types.flatMap((type) => {
      if (!target) return [];
      const added = (listeners?.get(target) ?? []).filter((each) => each.type === type).map((each) => each.listener);
      const handlers = jQuery?._data?.(target, 'events')?.[type]?.map((each) => each.handler) ?? added;
      return [...handlers, Reflect.get(target, `on${type}`)].filter(Boolean).map(String);
    });
  const keys = ['keydown', 'keypress', 'keyup'];
  const near = [field, field.form];
  // A listener that only waits for Enter or Escape does not care how the text got there.
  const wantsEveryKey = (source: string): boolean =>
    !/enter|esc|\b(13|27)\b/i.test(source) || /backspace|\\d/i.test(source);
  const hearsKeys = near.some((target) => sourcesOn(target, keys).some(wantsEveryKey));
  const hearsInput = near.some((target) => sourcesOn(target, ['input', 'beforeinput']).length > 0);
  const markup = [...field.attributes].map(({ name, value }) => (name === 'class' ? value : name)).join(' ');
  const looksMasked =
    field.type === 'tel' || /mask/i.test(markup) || /__|\(\s*\)/.test(field.placeholder + field.value);
  const anyKeys = [...near, document, window].some((target) => sourcesOn(target, keys).length > 0);
  const takesKeys = field.tagName === 'INPUT' && /^(text|tel|search|email|url|password|number)$/.test(field.type);
  // Editors listen for keydown for their shortcuts, but one that listens for keyup copies its text there.
  const isEditor = field.tagName === 'TEXTAREA' || field.isContentEditable;
  const copiesOnKeyUp = isEditor && !hearsInput && sourcesOn(field, ['keyup']).length > 0;
  return {
    isPassword:
      field.type === 'password' ||
      /disc|circle|square/.test(getComputedStyle(field).getPropertyValue('-webkit-text-security')),
    needsKeys: copiesOnKeyUp || (takesKeys && ((hearsKeys && !hearsInput) || (looksMasked && anyKeys))),
  };
}

function conceal(field: HTMLInputElement, key: string): void {
  (Reflect.get(window, Symbol.for(key)) as Registry | undefined)?.passwords.add(field);
}

function contentOf(field: HTMLInputElement): string | undefined {
  // A native date or time field silently drops what is not in its own format. Its seconds may be tidied away.
  if (/^(date|time|month|week)$/.test(field.type) || (field.type === 'datetime-local' && field.value === ''))
    return field.value;
  const isPlain = field.tagName === 'TEXTAREA' || /^(text|tel|search|email|url|password|number)$/.test(field.type);
  // A row of one-digit boxes passes the focus on, and a code editor's input passes its text on.
  const hasFocus = (field.getRootNode() as Document).activeElement === field;
  const isRelay = field.offsetWidth < 10 || field.offsetHeight < 5 || getComputedStyle(field).opacity === '0';
  return isPlain && field.isConnected && hasFocus && !isRelay ? field.value : undefined;
}
