import type { Action, Claim, Expectation, QueryExpectation } from './action.js';
import { printChain } from './print.js';
import { describeValue, type TextMatch } from './value.js';

/** What a check expects, to follow the word "Expected". It names secrets and never reveals them. */
export function describeExpectation(action: Action): string {
  const to = 'negated' in action && action.negated ? 'not to' : 'to';
  switch (action.kind) {
    case 'check':
      return `${printChain(action.target, action.tab)} ${to} ${describeClaim(action.claim)}`;
    case 'checkPage':
      return `the page's ${action.subject === 'url' ? 'URL' : action.subject} ${to} ${describeMatch(action.match)}`;
    case 'checkDialog':
    case 'answerDialog':
      return `a dialog to ${'match' in action && action.match ? describeMatch(action.match) : 'appear'}`;
    case 'checkDownload': {
      const name = action.name ? [`its name to ${describeMatch(action.name)}`] : [];
      const content = (action.content ?? []).map((match) => `it to ${describeMatch(match)}`);
      return ['the download to finish', ...name, ...content].join(' and ');
    }
    case 'checkResponse': {
      const { part } = action;
      const name = part.of === 'header' ? ` "${part.name}"` : part.of === 'field' ? ` "${part.path}"` : '';
      return `the response's ${part.of}${name} ${to} ${describeResponse(action.expected)}`;
    }
    case 'checkQuery':
      return describeQuery(action.expected);
    case 'checkScreenshot':
      return `almost no pixels to differ from ${action.path}`;
    default:
      return 'the field to be editable';
  }
}

function describeMatch({ mode, value }: TextMatch): string {
  return `${{ exact: 'be', words: 'contain', start: 'start with', end: 'end with', counted: 'be' }[mode]} "${describeValue(value)}"`;
}

function describeClaim(claim: Claim): string {
  switch (claim.is) {
    case 'text':
      return describeMatch(claim.match);
    case 'value':
    case 'option':
      return `have its ${claim.is} ${describeMatch(claim.match)}`;
    case 'attribute':
      return `have its ${claim.name} ${describeMatch(claim.match)}`;
    case 'count':
      return `have a count ${claim.comparison} ${describeValue(claim.count)}`;
    case 'number':
      return `show a number ${claim.comparison} ${describeValue(claim.value)}${claim.offset ? ` + ${claim.offset}` : ''}`;
    case 'sorted':
      return `be in ${claim.order} order`;
    case 'before':
      return `come before ${printChain(claim.other)}`;
    default:
      return `be ${claim.is}`;
  }
}

function describeResponse(expected: Expectation): string {
  if (expected.is === 'text') return describeMatch(expected.match);
  if (expected.is === 'json') return `hold ${describeValue(expected.json)}`;
  return expected.is === 'length' ? `have a length of ${expected.count}` : `be ${expected.is}`;
}

function describeQuery(expected: QueryExpectation): string {
  if (expected.is === 'count') return `a number of rows ${expected.comparison} ${expected.count}`;
  if (expected.is === 'value') return `the query's ${expected.column ?? 'value'} to ${describeMatch(expected.match)}`;
  return `the rows ${JSON.stringify(expected.rows.map((row) => row.map(describeValue)))}`;
}
