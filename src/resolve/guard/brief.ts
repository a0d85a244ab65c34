import type { Action } from '../../actions/action.js';
import { chainsOf, selectorsOf, valuesIn } from '../../actions/texts.js';
import { ancestorsOf, type PageNode } from '../../page/node.js';
import { textsOf } from '../../secrets/needed.js';
import { normalize } from '../../support/text.js';
import type { Intent, Reading } from '../grammar/intent.js';
import type { StepContext } from '../stage.js';

/**
 * Who proposes the actions. `direct` and `rules` derive them from the step's words. `model` is anyone else, whose
 * lines must also have the very shape that the step asks for.
 */
export type Author = 'direct' | 'rules' | 'model';

/** What the guard holds actions against. */
export interface Brief extends Pick<StepContext, 'step' | 'earlier' | 'settings' | 'data' | 'value' | 'reveal'> {
  author: Author;
  readings: Reading[];
  baseUrl: string | undefined;
}

export interface Done {
  action: Action;
  /** Its target, if known. */
  node?: PageNode | undefined;
  /** A check that is known to have held before the last action too. */
  heldBefore?: boolean;
}

export function intentsOf({ readings }: Brief): Intent[] {
  return readings.flatMap(({ intents }) => intents);
}

export function wordingOf({ step }: Brief): string {
  return textsOf(step).join('\n');
}

/** What a step's words stand for in this pass. */
export function spelled({ reveal, value }: Brief, words: string): string {
  return normalize(reveal(value(words)));
}

/** An address without its origin. Undefined for what is no address, such as a page's name. */
export function pathIn(address: string): string | undefined {
  return /^(?:https?:\/\/[^/?#]+)?(\/\S*)$/.exec(address)?.[1];
}

/** All the text in an action: what it types, expects and looks for. */
export function textsIn({ reveal }: Brief, action: Action): string[] {
  const others = [
    ...chainsOf(action).flatMap(selectorsOf),
    ...(action.kind === 'upload' ? action.files : []),
    ...(action.kind === 'slide' ? [String(action.value)] : []),
    ...(action.kind === 'call' ? action.args.filter((arg) => typeof arg === 'number').map(String) : []),
  ];
  return [...valuesIn(action).map(reveal), ...others].map(normalize);
}

export function namesOf(node: PageNode | undefined): string[] {
  return node ? [node.name, ...node.labels.map(({ text }) => text), node.text.length < 200 ? node.text : ''] : [];
}

/** The row or item that holds the node; failing one, the blocks around it. */
export function surroundingTexts(node: PageNode | undefined): string[] {
  const around = node ? [node, ...ancestorsOf(node)].filter(({ tag }) => tag !== 'body' && tag !== 'html') : [];
  const isRecord = ({ tag, role }: PageNode): boolean =>
    tag === 'tr' || tag === 'li' || role === 'row' || role === 'article';
  const record = around.find(isRecord);
  return (record ? [record] : around.slice(0, 4)).flatMap(({ text, name }) => [text, name]);
}

const WORD = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`;

/** Whether any of the texts holds the words, whatever their case, at word and number boundaries. */
export function anyHolds(texts: readonly string[], words: string): boolean {
  const wanted = normalize(words).toLowerCase();
  const isWord = (character = ''): boolean => new RegExp(WORD, 'u').test(character);
  return texts.some((text) => {
    const lower = normalize(text).toLowerCase();
    for (let at = lower.indexOf(wanted); at >= 0 && wanted !== ''; at = lower.indexOf(wanted, at + 1)) {
      const runsOn = isWord(wanted.at(-1)) && isWord(lower[at + wanted.length]);
      if (!runsOn && !(isWord(wanted[0]) && isWord(lower[at - 1]))) return true;
    }
    return wanted === '';
  });
}
