// A check that something is absent passes for ever once the app calls that thing something else.
import { isDeepStrictEqual } from 'node:util';
import { printChain } from '../actions/print.js';
import type { Repaired } from './pass.js';
import type { SpecStep, SpecTest } from './spec/outline.js';

const ABSENCE = /toHaveCount\(0\b|toBeHidden\(|\.not\.to(BeVisible|Match|ContainText)\(/;

/** The same for any layout, quotes and case. */
const squeezed = (code: string): string =>
  code
    .replace(/[\s,\\]/g, '')
    .replace(/["`]/g, "'")
    .toLowerCase();

/** The test's steps that deny something by a locator or a name which, as this repair shows, the app no longer has. */
export function outlivedAbsences(test: SpecTest, { site, origin, finding }: Repaired): SpecStep[] {
  const old = origin.subject.chain;
  const broken = old.findIndex((segment, index) => !isDeepStrictEqual(segment, finding.chain[index]));
  const [was, now = ''] = finding.renamed ?? [];
  const stale = [
    ...(broken < 0 ? [] : [printChain(old.slice(0, broken + 1), site.page)]),
    ...(was && !now.includes(was) ? [`'${was}'`] : []),
  ].map(squeezed);
  const isOutlived = (statement: string): boolean =>
    ABSENCE.test(statement.replace(/\s/g, '')) && stale.some((part) => squeezed(statement).includes(part));
  return test.steps.filter(({ code }) => code.some(isOutlived));
}
