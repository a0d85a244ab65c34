import type { Action } from '../../actions/action.js';
import type { Chain } from '../../actions/locator.js';
import { chainsIn, chainsOf, segmentsOf } from '../../actions/texts.js';
import { holdsToken } from '../../page/locators/stability.js';
import { wordingOf, type Brief } from './brief.js';

const OTHER_ENGINE = /^\s*(\/|\.\.|\(\/|\.\/|[\w:-]+=)|>>|internal:/;
const BY_PLACE = /:(nth-|first-|last-|near\(|(left|right)-of\(|above\(|below\()/;
const GENERATED =
  /^(css|sc|jss|jsx|emotion|svelte|ember|radix|headlessui|react-aria|mui)[-_\d]|^:?_?r\w{1,3}[:_]$|[-_]\d{3}/i;
const ORDINAL =
  /\b(first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|top|bottom)\b(?! ?name)|\b\d+(st|nd|rd|th)\b|\b(erste|zweite|dritte|letzte|primer|segund|tercer)\w*|últim/i;

/** Why one of the action's locators would not keep finding the same element. */
export function locatorFault(action: Action, brief: Brief): string | undefined {
  const chains = chainsOf(action);
  for (const segment of chains.flatMap(segmentsOf)) {
    if (segment.by !== 'css') continue;
    const bare = segment.selector.replace(/"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g, '""');
    if (OTHER_ENGINE.test(bare)) return 'A locator must not use XPath or another selector engine.';
    if (wordingOf(brief).includes(segment.selector)) continue;
    const generated = namesIn(segment.selector, bare).find((name) => GENERATED.test(name) || holdsToken(name));
    if (generated && brief.author === 'model')
      return `"${generated}" looks generated, so it may differ on the next load.`;
  }
  const isPresence = action.kind === 'check' && action.claim.is === 'visible' && !action.negated;
  const picksByPlace = chains.some((chain) => isPositional(chain, isPresence || chain === action.ifShown, action));
  return picksByPlace && !namesPosition(brief)
    ? 'The step names no position, so its locator must not use one.'
    : undefined;
}

function namesIn(selector: string, bare: string): string[] {
  const inline = [...bare.matchAll(/[#.]((?:\\.|[\w-])+)/g)].map((match) => match[1]!.replaceAll('\\', ''));
  return [...inline, ...[...selector.matchAll(/\[(?:id|class)\W?=\s*["']?([^"'\]]+)/g)].map((match) => match[1]!)];
}

/** A cell's place in its row is its column, not a position. "At least one" may take the first of its matches. */
function isPositional(chain: Chain, anyWillDo: boolean, action: Action): boolean {
  const isSorted = action.kind === 'check' && action.claim.is === 'sorted';
  return chain.some((segment, index) => {
    if (chainsIn(segment).some((inner) => isPositional(inner, false, action))) return true;
    if (segment.by === 'css')
      return !isSorted && BY_PLACE.test(segment.selector.replace(/(\bt[dh]|(cell|header)"\]):[\w-]+/g, ''));
    if (segment.by !== 'nth' || (anyWillDo && segment.index === 0 && index === chain.length - 1)) return false;
    const picked = chain.slice(0, index).findLast(({ by }) => by !== 'filter');
    if (picked?.by === 'role') return !/cell|rowheader/.test(picked.role) || picked.name !== undefined || index === 1;
    return !(picked?.by === 'css' && /(\bt[dh]\b\)?|:scope > \*)$/.test(picked.selector) && index > 1);
  });
}

function namesPosition({ step, readings, earlier }: Brief): boolean {
  const read = JSON.stringify(readings);
  // "It" may be "the first field" of the step before.
  const steps = read.includes('"pronoun":') ? [step, ...earlier.slice(-3).map((each) => each.step)] : [step];
  return read.includes('"position":') || steps.some(({ text }) => ORDINAL.test(text.replace(/"[^"]*"/g, '')));
}
