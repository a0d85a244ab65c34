import type { Intent, Reading, Thing } from '../grammar/intent.js';
import { readStep } from '../grammar/read.js';
import type { StepContext } from '../stage.js';

const THING_KEYS = ['thing', 'field', 'control', 'other'] as const;

function thingsOf(intent: Intent): [string, Thing][] {
  const fields: Partial<Record<string, unknown>> = intent;
  return THING_KEYS.flatMap((key) => (fields[key] ? [[key, fields[key] as Thing]] : []));
}

/** The intents of the earlier steps, latest first. */
function earlierIntents({ earlier, language }: StepContext): Intent[] {
  const steps = earlier.flatMap(({ step }) => step.parts ?? [step]);
  return steps.flatMap((step) => readStep(step, language)[0]?.intents ?? []).reverse();
}

/** "It" is the last thing named; "that row" is the last row named. */
function antecedent(pronoun: Thing, before: Intent[]): Thing | undefined {
  const withScopes = (thing: Thing): Thing[] => [thing, ...(thing.scope ? withScopes(thing.scope.thing) : [])];
  const things = before.flatMap(thingsOf).map(([, thing]) => thing);
  const named = things.filter((thing) => !thing.pronoun);
  if (!pronoun.noun) return named[0];
  const isRecord = (thing: Thing): boolean => thing.noun === 'row' || thing.noun === 'item';
  const same = named
    .flatMap(withScopes)
    .find((thing) => thing.noun === pronoun.noun || (isRecord(thing) && isRecord(pronoun)));
  const [last] = named;
  return same ?? (last?.label && !last.noun ? { ...last, noun: pronoun.noun } : undefined);
}

function resolved(thing: Thing, before: Intent[]): Thing {
  const scope = thing.scope && { ...thing.scope, thing: resolved(thing.scope.thing, before) };
  const own = thing.pronoun ? (antecedent(thing, before) ?? thing) : thing;
  return scope ? { ...own, scope } : own;
}

function inFrame(thing: Thing, frame: Thing): Thing {
  if (thing.noun === 'frame') return thing;
  const { scope } = thing;
  return {
    ...thing,
    scope: scope ? { ...scope, thing: inFrame(scope.thing, frame) } : { relation: 'in', thing: frame },
  };
}

/** The frame that an earlier step switched to, unless a later one left it. */
function currentFrame(before: Intent[]): Thing | undefined {
  const last = before.find(
    (intent) => 'do' in intent && ['switchFrame', 'navigate', 'switchTab', 'history'].includes(intent.do),
  );
  return last && 'do' in last && last.do === 'switchFrame' && last.frame ? { ...last.frame, noun: 'frame' } : undefined;
}

/** Spells out what a reading leaves to earlier steps: its pronouns, and the frame that it is in. */
export function withReferences(reading: Reading, context: StepContext): Reading {
  const before = earlierIntents(context);
  const intents = reading.intents.map((intent) => {
    const frame = currentFrame(before);
    const things = thingsOf(intent).map(([key, thing]) => {
      const plain = resolved(thing, before);
      return [key, frame ? inFrame(plain, frame) : plain];
    });
    const spelledOut = { ...intent, ...Object.fromEntries(things) } as Intent;
    before.unshift(spelledOut);
    return spelledOut;
  });
  return { ...reading, intents };
}
