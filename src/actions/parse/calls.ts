import { mayCloseTab, type Action, type Point } from '../action.js';
import type { Chain } from '../locator.js';
import { MOVES } from '../lower/gestures.js';
import {
  argumentOf,
  compact,
  fieldsOf,
  fileOf,
  flagOf,
  itemsOf,
  keyOf,
  numberOf,
  oneOf,
  optionsOf,
  stringOf,
  valueOf,
} from './arguments.js';
import { elementOf, locate, tabOf } from './chains.js';
import { refuse, type CallTerm, type Term } from './syntax.js';

export function parseCall(call: CallTerm): Action {
  const { on } = call;
  if (!on && call.name === 'closing') return closingAction(call);
  if (!on) return { ...helperAction(call), tab: locate(call.args[0]).tab };
  if (on.is === 'property') return { ...deviceAction(on.name, call), tab: tabOf(on.on) };
  const { tab, chain } = locate(on);
  return { ...(chain.length === 0 ? pageAction(call) : elementAction(elementOf(on), call)), tab };
}

/** `closing(page2, () => page2.….click())`. */
function closingAction({ args: [tab, gesture, ...more] }: CallTerm): Action {
  const body = gesture?.is === 'thunk' && more.length === 0 ? gesture.body : undefined;
  const action = body?.is === 'call' && body.on ? parseCall(body) : undefined;
  if (!action || !mayCloseTab(action) || action.tab !== tabOf(tab)) refuse('Expected a tab and a gesture in it.');
  return { ...action, causes: [{ event: 'close' }] };
}

function notAllowed(name: string): never {
  return refuse(`${name}() is not an allowed action.`);
}

function elementAction(target: Chain, call: CallTerm): Action {
  switch (call.name) {
    case 'click':
    case 'dblclick':
      return clickOf(target, call);
    case 'hover':
    case 'focus':
    case 'scrollIntoViewIfNeeded':
      optionsOf(call, 0);
      return { kind: call.name === 'scrollIntoViewIfNeeded' ? 'scrollTo' : call.name, target };
    case 'fill':
      return { kind: 'fill', target, value: valueOf(argumentOf(call)) };
    case 'clear':
      optionsOf(call, 0);
      return { kind: 'fill', target, value: '' };
    case 'pressSequentially':
    case 'type':
      optionsOf(call, 1, 'delay');
      return { kind: 'type', target, value: valueOf(call.args[0]) };
    case 'press':
      return { kind: 'press', target, key: stringOf(argumentOf(call)) };
    case 'selectOption': {
      const labelOf = (item: Term): Term | undefined => (item.is === 'object' ? fieldsOf(item, 'label').label : item);
      return { kind: 'select', target, options: itemsOf(argumentOf(call)).map(labelOf).map(valueOf) };
    }
    case 'check':
    case 'uncheck':
      optionsOf(call, 0);
      return { kind: 'setChecked', target, checked: call.name === 'check' };
    case 'setChecked':
      return { kind: 'setChecked', target, checked: flagOf(argumentOf(call))! };
    case 'setInputFiles':
      return { kind: 'upload', target, files: itemsOf(argumentOf(call)).map(fileOf) };
    case 'dragTo':
      optionsOf(call, 1, 'steps');
      return { kind: 'drag', target, to: elementOf(call.args[0]) };
    case 'waitFor': {
      const { state } = optionsOf(call, 0, 'state');
      const isGone = state && oneOf(state, 'visible', 'hidden', 'detached') !== 'visible';
      return compact({ kind: 'check', target, claim: { is: 'visible' }, negated: isGone || undefined });
    }
    default:
      return notAllowed(call.name);
  }
}

function clickOf(target: Chain, call: CallTerm): Action {
  const { button, modifiers, position, clickCount } = optionsOf(
    call,
    0,
    'button',
    'modifiers',
    'position',
    'clickCount',
  );
  if (clickCount && ![1, 2].includes(numberOf(clickCount))) refuse('A click is single or double.');
  return compact({
    kind: 'click',
    target,
    count: call.name === 'dblclick' || (clickCount && numberOf(clickCount) === 2) ? 2 : undefined,
    button: button && oneOf(button, 'left', 'right') === 'right' ? 'right' : undefined,
    modifiers:
      modifiers && itemsOf(modifiers).map((key) => oneOf(key, 'Alt', 'Control', 'ControlOrMeta', 'Meta', 'Shift')),
    position: position && pointOf(position),
  });
}

function pointOf(term: Term): Point {
  const { x, y } = fieldsOf(term, 'x', 'y');
  return { x: numberOf(x), y: numberOf(y) };
}

function pageAction(call: CallTerm): Action {
  switch (call.name) {
    case 'goto':
      optionsOf(call, 1, 'waitUntil');
      return { kind: 'goto', url: valueOf(call.args[0]) };
    case 'bringToFront':
    case 'close':
      optionsOf(call, 0);
      return { kind: call.name === 'close' ? 'closeTab' : 'switchTab' };
    case 'setViewportSize': {
      const { width, height } = fieldsOf(argumentOf(call), 'width', 'height');
      return { kind: 'viewport', width: numberOf(width), height: numberOf(height) };
    }
    case 'waitForTimeout':
      return { kind: 'pause', ms: numberOf(argumentOf(call)) };
    case 'waitForLoadState':
      return { kind: 'settle' };
    default: {
      const move =
        keyOf(MOVES, call.name) ??
        refuse(`page.${call.name}() is not allowed. Act on a locator, such as page.getByRole(…).`);
      optionsOf(call, 0, 'waitUntil');
      return { kind: 'history', move };
    }
  }
}

function deviceAction(device: string, call: CallTerm): Action {
  if (device === 'keyboard' && call.name === 'press') return { kind: 'press', key: stringOf(argumentOf(call)) };
  if (device !== 'mouse' || call.name !== 'click') notAllowed(`${device}.${call.name}`);
  optionsOf(call, 2);
  return { kind: 'clickPoint', x: numberOf(call.args[0]), y: numberOf(call.args[1]) };
}

function helperAction(call: CallTerm): Action {
  const [first, second] = call.args;
  if (call.name === 'settled')
    return compact({ kind: 'settle', healthy: flagOf(optionsOf(call, 1, 'healthy').healthy) || undefined });
  if (!/^(slide|scrollPage|scrollUntil|clickUntil|clickImage|waitForImage)$/.test(call.name)) notAllowed(call.name);
  const { timeout } = optionsOf(call, 2);
  if (call.name === 'slide') return { kind: 'slide', target: elementOf(first), value: numberOf(second) };
  if (call.name === 'scrollPage') return { kind: 'scrollPage', to: oneOf(second, 'top', 'bottom', 'up', 'down') };
  if (call.name === 'scrollUntil' || call.name === 'clickUntil')
    return { kind: call.name, target: elementOf(first), until: elementOf(second) };
  const then = call.name === 'clickImage' ? 'click' : 'wait';
  return compact({ kind: 'image', path: fileOf(second), then, seconds: timeout && numberOf(timeout) / 1000 });
}
