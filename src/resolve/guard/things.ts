import type { Thing, Words } from '../grammar/intent.js';
import { anyHolds, namesOf, spelled, surroundingTexts, textsIn, type Brief, type Done } from './brief.js';

/** Unquoted words that describe a value, and are none. */
const DESCRIBES =
  /^(an?|the|some|any|my|his|her|their|its|one)\s|\b((in)?valid|(in)?correct|wrong|random|new|same|another|existing|details|credentials|\w{3,}est|most|least|properly|correctly|successfully|loaded|expected)\b/i;

/** Whether the words are the value itself. */
export function isLiteral({ text, quoted }: Words): boolean {
  return quoted || !DESCRIBES.test(text);
}

/** Whether the action, or the element that it is about, has the words as a whole name: "Red wine" is not "Red". */
export function isCalled({ action, node }: Done, words: Words, brief: Brief): boolean {
  const compact = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '') || text;
  const wanted = compact(spelled(brief, words.text));
  return [...textsIn(brief, action), ...namesOf(node)].some((text) => compact(text) === wanted);
}

/** Whether the action, or the element that it is about, has the words anywhere. */
export function bears(done: Done, words: Words, brief: Brief): boolean {
  const texts = [...textsIn(brief, done.action), ...namesOf(done.node)];
  return anyHolds(texts, spelled(brief, words.text)) || isCalled(done, words, brief);
}

/** The labels by which the thing picks a row. */
function keysOf({ scope, noun, label }: Thing): Words[] {
  const own = noun === 'row' && label ? [label] : [];
  if (!scope) return own;
  const beside = scope.relation === 'beside' && scope.thing.label?.quoted ? [scope.thing.label] : [];
  return [...own, ...beside, ...keysOf(scope.thing)];
}

/** Whether the action is about the row that the thing names, if it names one. */
export function isInItsRow(done: Done, thing: Thing | undefined, brief: Brief): boolean {
  const keys = keysOf(thing ?? {}).filter((key) => key.quoted || (brief.author === 'model' && isLiteral(key)));
  const texts = [...textsIn(brief, done.action), ...surroundingTexts(done.node)];
  return keys.every((key) => anyHolds(texts, spelled(brief, key.text)));
}

/** Whether the action is about the element that the step names in quotation marks. Rules match labels themselves. */
export function isAboutIt(done: Done, thing: Thing | undefined, brief: Brief): boolean {
  if (!isInItsRow(done, thing, brief)) return false;
  if (brief.author !== 'model') return true;
  const isAround = (label: Words): boolean =>
    anyHolds([...surroundingTexts(done.node), ...regionNames(done)], spelled(brief, label.text));
  const [label, scope] = [thing?.label, thing?.scope?.thing.label];
  // A control has labels of its own. Plain text is named by what stands beside it.
  const isNamed = !label?.quoted || bears(done, label, brief) || (!done.node?.use && isAround(label));
  return isNamed && (!scope?.quoted || bears(done, scope, brief) || isAround(scope));
}

function regionNames({ node }: Done): string[] {
  const names: string[] = [];
  for (let region = node?.parent; region && region.tag !== 'body'; region = region.parent) {
    names.push(region.name, region.text.slice(0, 100));
  }
  return names;
}
