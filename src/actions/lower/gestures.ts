import type { Gesture, Navigation, Picture } from '../action.js';
import {
  assert,
  data,
  helper,
  list,
  method,
  options,
  property,
  run,
  state,
  waiting,
  type Code,
  type Statement,
} from '../code.js';
import type { Chain } from '../locator.js';
import { lowerChain } from './chain.js';
import { lowerValue } from './values.js';

const oneOrList = (items: Code[]): Code => (items.length === 1 ? items[0]! : list(items));

export function lowerGesture(action: Gesture, page: Code): Statement[] {
  const find = (chain: Chain): Code => lowerChain(chain, page);
  const act = (target: Chain, name: string, ...args: Code[]): Statement =>
    run(waiting(method(find(target), name, ...args)));

  switch (action.kind) {
    case 'click': {
      const { button, modifiers, position } = action;
      const fields = { button, modifiers: modifiers && list(modifiers), position: position && data({ ...position }) };
      return [act(action.target, action.count === 2 ? 'dblclick' : 'click', ...options(fields))];
    }
    case 'hover':
    case 'focus':
      return [act(action.target, action.kind)];
    case 'scrollTo':
      return [act(action.target, 'scrollIntoViewIfNeeded')];
    case 'fill':
      return [act(action.target, 'fill', lowerValue(action.value))];
    case 'type': {
      // Key presses go unnoticed by a disabled field, so each way starts with a call that fails on one.
      const prepare = action.append
        ? [assert('page', find(action.target), 'toBeEditable'), act(action.target, 'press', 'ControlOrMeta+End')]
        : [act(action.target, 'clear')];
      return [
        ...prepare,
        run(waiting(method(find(action.target), 'pressSequentially', lowerValue(action.value)), 'network')),
      ];
    }
    case 'press': {
      const { target, key, times = 1 } = action;
      const call = target
        ? waiting(method(find(target), 'press', key))
        : method(property(page, 'keyboard'), 'press', key);
      return [times === 1 ? run(call) : { do: 'repeat', times, call }];
    }
    case 'select':
      return [
        act(action.target, 'selectOption', oneOrList(action.options.map((each) => data({ label: lowerValue(each) })))),
      ];
    case 'setChecked':
      return [act(action.target, action.checked ? 'check' : 'uncheck')];
    case 'upload': {
      const files = oneOrList(action.files.map((file) => helper('inProject', file)));
      if (!action.chooser) return [act(action.target, 'setInputFiles', files)];
      const into = state('fileChooser');
      const during = waiting(method(find(action.target), 'click'));
      return [
        { do: 'listen', tab: page, events: [{ event: 'filechooser', into }], during },
        run(waiting(method(into, 'setFiles', files))),
      ];
    }
    case 'drag':
      // Drag libraries ignore a pointer that jumps.
      return [act(action.target, 'dragTo', find(action.to), ...options({ steps: 10 }))];
    case 'slide':
      return [run(waiting(helper('slide', find(action.target), action.value)))];
    case 'scrollPage':
      return [run(helper('scrollPage', page, action.to))];
    case 'scrollUntil':
    case 'clickUntil':
      return [run(waiting(helper(action.kind, find(action.target), find(action.until))))];
  }
}

export const MOVES = { back: 'goBack', forward: 'goForward', reload: 'reload' } as const;

export function lowerNavigation(action: Navigation, page: Code): Statement {
  switch (action.kind) {
    case 'goto':
      return run(waiting(method(page, 'goto', lowerValue(action.url)), 'network'));
    case 'history':
      return run(waiting(method(page, MOVES[action.move]), 'network'));
    case 'switchTab':
      return run(method(page, 'bringToFront'));
    case 'closeTab':
      return run(method(page, 'close'));
    case 'viewport':
      return run(method(page, 'setViewportSize', data({ width: action.width, height: action.height })));
  }
}

/** Few enough that one changed digit fails. */
const CHANGED_PIXELS = 10;

export function lowerPicture(action: Picture, page: Code): Statement {
  if (action.kind === 'clickPoint') return run(method(property(page, 'mouse'), 'click', action.x, action.y));
  const file = helper('inProject', action.path);
  if (action.kind === 'checkScreenshot') {
    return assert('poll', helper('pixelsChanged', page, file), 'toBeLessThan', CHANGED_PIXELS);
  }
  const timeout = action.seconds === undefined ? undefined : action.seconds * 1000;
  return run(
    waiting(helper(action.then === 'click' ? 'clickImage' : 'waitForImage', page, file, ...options({ timeout }))),
  );
}
