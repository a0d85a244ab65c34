import type { Action } from '../actions/action.js';
import { secretsIn } from '../actions/texts.js';
import { describeValue } from '../actions/value.js';
import { isMaskable } from '../secrets/echo.js';
import { StepError } from '../support/errors.js';
import { truncate } from '../support/text.js';
import type { Driver } from './driver.js';
import { inspectField, keeps, type Field } from './field.js';
import type { Privacy } from './privacy.js';

export type Typing = Extract<Action, { kind: 'fill' | 'type' }>;

/** Longer text is not typed key by key unless setting it has failed. */
const MOST_KEYS = 200;

export function isTyping(action: Action): action is Typing {
  return action.kind === 'fill' || action.kind === 'type';
}

export interface Typed {
  /** As it was done, which may be with key presses, and with a secret in place of a literal. */
  action: Typing;
  /** Set if the field does not hold what was typed. */
  loss?: StepError;
}

/** Types into a field in a way that its page notices, and looks at what the field has kept. */
export async function enter(given: Typing, driver: Driver, privacy: Privacy): Promise<Typed> {
  const locator = driver.locator(given.target, given.tab);
  const field = await inspectField(locator, driver.timeout).catch(() => undefined);
  const isLiteral = typeof given.value === 'string' && given.value.trim() !== '';
  const value = field?.isPassword && isLiteral ? privacy.adopt(given.value as string, 'PASSWORD') : given.value;
  const text = driver.runtime.reveal(value);
  const isShortSecret = secretsIn({ value }).some((secret) => !isMaskable(driver.runtime.env(secret)));
  if (isShortSecret) await field?.conceal();
  // A line break would be Enter, which submits.
  const canPress = text !== '' && !/[\r\n]/.test(text);
  const needsKeys = field?.needsKeys && canPress && text.length <= MOST_KEYS;
  let action: Typing = { ...given, value, kind: needsKeys ? 'type' : given.kind };
  await driver.run(action);

  let held = await lost(field, text, driver);
  if (held !== undefined && action.kind === 'fill' && canPress) {
    await driver.run((action = { ...action, kind: 'type' }));
    held = await lost(field, text, driver);
  }
  if (held === undefined) return { action };
  // Part of a secret is too short to be recognised and masked.
  const kept = typeof value === 'string' ? `"${truncate(held, 80)}"` : `${held.length} of ${text.length} characters`;
  const message = `The field did not take "${truncate(describeValue(value), 80)}": it holds ${kept}.`;
  return {
    action,
    loss: new StepError('false', message, { hint: "If that is the point, check the field's value next." }),
  };
}

/** What the field holds, if that is not the text. */
async function lost(field: Field | undefined, text: string, driver: Driver): Promise<string | undefined> {
  const held = field && (await driver.events.unlessDialog(field.read()));
  if (held === undefined || keeps(held, text)) return undefined;
  // A field for tags empties itself and shows them beside it.
  const { shown } = await driver.activity.pulse();
  return held === '' && keeps(shown.map((each) => each.text).join(' '), text) ? undefined : held;
}
