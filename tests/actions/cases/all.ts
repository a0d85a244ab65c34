// Every kind of action, passing and failing. The executor and each target's runner are held to the same list.
import type { Action } from '../../../src/actions/action.js';
import { BACKEND } from './backend.js';
import { CHECKS } from './checks.js';
import { EVENTS } from './events.js';
import { GESTURES } from './gestures.js';

export const CASES = [...GESTURES, ...CHECKS, ...EVENTS, ...BACKEND].map((each, index) => ({
  ...each,
  actions: [{ kind: 'goto', url: `/${index}` }, ...each.actions] as Action[],
}));
