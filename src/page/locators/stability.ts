import { wordsOf } from '../../support/text.js';
import { once } from '../tree/once.js';
import { setOf } from '../tree/roles.js';
import type { Tree } from '../tree/tree.js';

/**
 * One load cannot show that a name will be the same on the next, so it is judged by its words. `steady`: each is a
 * common word of interfaces or one that this page shows. `doubtful`: some word is neither, but could be one.
 */
export type Stability = 'steady' | 'doubtful' | 'generated';

const COMMON_WORDS = setOf(`a about accept accordion account action add address admin alert all amount app apply area
  arrow article aside author avatar back badge banner bar basket block board body book bottom box breadcrumb browse btn
  button calendar cancel caption card cart category cell change chart chat check checkbox checkout chevron chip choice
  city clear close code col collapse column comment confirm contact container content control copy count counter country
  create crumb current custom dashboard data date day default delete desc description destroy detail dialog dismiss do
  down download drawer drop dropdown edit editor email empty end entry error event example execute expand export feed
  feedback field file filter find first flash footer form frame from gallery go grid group head header heading help hero
  hint history home icon id image img import in index info inner input item js key label language last left lightbox
  line link list load log login logo logout main media menu message meta method minus modal model month more msg my name
  nav navbar navigation new next note notice notification number of ok open operation option order out outer overlay
  page pager pagination pane panel param parameter password path pay pen pencil phone photo picker plus popover popup
  post prev preview previous price primary product profile progress q qty quantity query question radio range rating
  record refresh register remove reply request reset response result review right root row save score screen search
  secondary section select selector send setting share shop show side sidebar sign site size slide slider sort star start
  state status step submit subtotal success summary switch tab table tag task term text tile time title to toast todo
  toggle tool toolbar tooltip top total trash tree trigger type undo up update upload url user value view warning widget
  window wrap wrapper year zip zone activity attachment audio backdrop branch browser canvas config
  console context datetime debug diff document drag draft element explorer extra favorite flow folder front
  global graph handle holder host inbox inline inspector instance issue layer layout legend level listing
  manager map member mode module node overview palette placeholder player plugin portal project property report
  resource rule schema scroll server shell source spinner split stack stats story stream sub switcher template terminal
  theme thread timeline topic tray ui version video viewer viewport wiki wizard workspace`);
const GENERATED_PREFIX = /^(css|sc|jss|jsx|emotion|svelte|astro|ember|radix|headlessui|react-aria|ng|makeStyles)[-_]/;
const SHOWN_ATTRIBUTES = ['placeholder', 'aria-label', 'title', 'alt'];

export function stabilityOf(name: string, tree: Tree): Stability {
  if (!/^[\p{L}][\p{L}_-]*$/u.test(name) || name.length > 48 || GENERATED_PREFIX.test(name)) return 'generated';
  const unknown = wordsOf(name).filter((word) => !isKnown(word, vocabularyOf(tree)));
  if (unknown.length === 0) return 'steady';
  return unknown.every(isPronounceable) && !hasRandomCase(name) ? 'doubtful' : 'generated';
}

/** For what developers write on purpose (test ids, field names, links), where only a plain token is suspect. */
export function holdsToken(text: string): boolean {
  const parts = text.split(/[^A-Za-z\d]+/);
  return parts.some((part) => /\d{5}|\d[a-z]+\d|[a-z]\d+[a-z]+$|^\d+[a-z]{2}/i.test(part) || hasRandomCase(part));
}

function isKnown(word: string, shown: Set<string>): boolean {
  const has = (part: string): boolean => COMMON_WORDS.has(part) || shown.has(part);
  const hasAnyForm = (part: string): boolean => has(part) || has(part.replace(/s$/, ''));
  if (hasAnyForm(word)) return true;
  for (let cut = 3; cut <= word.length - 3; cut++)
    if (has(word.slice(0, cut)) && hasAnyForm(word.slice(cut))) return true;
  return false;
}

function isPronounceable(word: string): boolean {
  return (
    word.length <= 2 || (/[aeiouy]/.test(word) && !/[^aeiouy]{5}|q[^u]|[jvxz][^aeiouyt]|^[^aeiouys]{3}/.test(word))
  );
}

/** `kXbQzr`, but not `firstName` or `userID`. */
function hasRandomCase(name: string): boolean {
  return /[a-z][A-Z]+[a-z]?[A-Z][a-z]{0,2}[A-Z]|^[a-z][A-Z][a-z]{1,2}[A-Z]|[a-z][A-Z][a-z][A-Z]$/.test(name);
}

const vocabularyOf = once((tree: Tree): Set<string> => {
  const texts = tree.elements.flatMap((element) => [
    ...element.content.filter((part) => typeof part === 'string'),
    ...SHOWN_ATTRIBUTES.flatMap((name) => element.attributes[name] ?? []),
  ]);
  return new Set(wordsOf([...new Set(texts)].join(' ')));
});
