import type { Action, Effect, Source } from '../action.js';
import {
  assert,
  assign,
  awaited,
  data,
  helper,
  method,
  options,
  run,
  state,
  tab,
  waiting,
  type Code,
  type Listening,
  type Statement,
} from '../code.js';
import { lowerBackend, lowerCell, lowerQueryCheck, lowerResponseCheck } from './backend.js';
import { firstShown, lowerChain } from './chain.js';
import { lowerClaim, lowerPageCheck } from './claims.js';
import { lowerGesture, lowerNavigation, lowerPicture } from './gestures.js';
import { lowerPattern, lowerValue } from './values.js';

/** The one definition of what an action does. */
export function lower(action: Action): Statement[] {
  const page = tab(action.tab);
  const { causes = [] } = action;
  const own = lowerKind(action, page);
  const statements = withEffects(
    causes.some(({ event }) => event === 'close') ? closing(own, page) : own,
    causes,
    page,
  );
  if (!action.ifShown) return statements;
  const condition = awaited(method(lowerChain(firstShown(action.ifShown), page), 'isVisible'));
  return [run(helper('settled', page)), { do: 'if', condition, then: statements }];
}

function lowerKind(action: Action, page: Code): Statement[] {
  switch (action.kind) {
    case 'goto':
    case 'history':
    case 'switchTab':
    case 'closeTab':
    case 'viewport':
      return [lowerNavigation(action, page)];
    case 'clickPoint':
    case 'image':
    case 'checkScreenshot':
      return [lowerPicture(action, page)];
    case 'request':
    case 'stub':
    case 'query':
    case 'call':
      return [lowerBackend(action, page)];
    case 'check':
      return lowerClaim(action.target, action.claim, action.negated ?? false, page);
    case 'checkPage':
      return [lowerPageCheck(action, page)];
    case 'checkResponse':
      return [lowerResponseCheck(action)];
    case 'checkQuery':
      return [lowerQueryCheck(action.expected)];
    case 'checkDialog': {
      const message = method(state('dialogs'), 'message');
      return [
        action.match
          ? assert('poll', message, 'toMatch', lowerPattern(action.match))
          : assert('poll', message, 'toBeDefined'),
      ];
    }
    case 'answerDialog':
      return [assert('poll', method(state('dialogs'), 'answered'), 'toBe', true)];
    case 'checkDownload':
      return lowerDownloadCheck(action);
    case 'settle':
      return [run(helper('settled', page, ...options({ healthy: action.healthy })))];
    case 'pause':
      return [run(method(page, 'waitForTimeout', action.ms))];
    case 'remember':
      return [assign({ is: 'remembered', name: action.variable }, lowerSource(action.source, page))];
    case 'signIn': {
      const { name, actions, proof } = action;
      // With no proof, a stored state that has expired would pass for a sign-in.
      if (proof.length === 0) return actions.flatMap(lower);
      return [run(helper('signIn', page, name, { is: 'function', actions }, { is: 'function', actions: proof }))];
    }
    default:
      return lowerGesture(action, page);
  }
}

function lowerDownloadCheck({ name, content = [] }: Extract<Action, { kind: 'checkDownload' }>): Statement[] {
  const download = state('download');
  return [
    assert('once', awaited(method(download, 'failure')), 'toBeNull'),
    ...(name ? [assert('once', method(download, 'suggestedFilename'), 'toMatch', lowerPattern(name))] : []),
    ...content.map((match) => assert('once', awaited(helper('contentOf', download)), 'toMatch', lowerPattern(match))),
  ];
}

function lowerSource(source: Source, page: Code): Code {
  switch (source.read) {
    case 'text':
      return awaited(waiting(helper('textOf', lowerChain(source.target, page))));
    case 'value':
      return awaited(waiting(method(lowerChain(source.target, page), 'inputValue')));
    case 'count':
      return awaited(helper('countOf', lowerChain(source.target, page)));
    case 'url':
      return method(page, 'url');
    case 'response':
      return awaited(helper('fieldText', state('response'), source.path));
    case 'query':
      return lowerCell(source.column);
  }
}

function closing(statements: Statement[], page: Code): Statement[] {
  const last = statements.at(-1);
  if (last?.do !== 'call' && last?.do !== 'repeat') throw new TypeError('Only a gesture can close its tab.');
  return statements.with(-1, { ...last, call: helper('closing', page, { is: 'thunk', call: last.call }) });
}

/** Listens before the action runs. A tab or download that never comes fails the action itself. */
function withEffects(statements: Statement[], effects: Effect[], page: Code): Statement[] {
  const answers: Code[] = [];
  const events: Listening['events'] = [];
  for (const effect of effects) {
    if (effect.event === 'popup') events.push({ event: 'page', into: tab(effect.tab) });
    else if (effect.event === 'download') events.push({ event: 'download', into: state('download') });
    else if (effect.event === 'dialog')
      answers.push(
        data({ accept: effect.accept, ...(effect.text !== undefined && { text: lowerValue(effect.text) }) }),
      );
  }
  const arming = answers.length > 0 ? [assign(state('dialogs'), helper('answerDialogs', page, ...answers))] : [];
  if (events.length === 0) return [...arming, ...statements];

  const last = statements.at(-1);
  if (last?.do !== 'call' && last?.do !== 'repeat') throw new TypeError('Only a gesture can open a tab or download.');
  const earlier = last.do === 'repeat' ? [{ ...last, times: last.times - 1 }] : [];
  return [...arming, ...statements.slice(0, -1), ...earlier, { do: 'listen', tab: page, events, during: last.call }];
}
