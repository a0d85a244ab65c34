import type { Comparison, Source } from '../../../actions/action.js';
import type { Value } from '../../../actions/value.js';
import { StepError } from '../../../support/errors.js';
import { wordsOf } from '../../../support/text.js';
import type { Thing, Words } from '../../grammar/intent.js';
import type { ClaimOf, CommandOf, Scene } from '../scene.js';
import { check, checkOf, unsupported } from './check.js';
import { countable, negate } from './count.js';
import { holderOf } from './holder.js';

const nameOf = (thing: Thing | undefined): string =>
  [thing?.label?.text, thing?.label ? undefined : thing?.nounText].filter(Boolean).join(' ') || 'url';
const isInput = ({ tag }: { tag: string }): boolean => ['input', 'textarea', 'select'].includes(tag);

export async function remember(scene: Scene, { thing, count, as }: CommandOf<'remember'>): Promise<void> {
  const variable = as?.text ?? wordsOf(nameOf(thing)).join('_');
  const keep = (source: Source): Promise<void> => scene.stage.perform({ kind: 'remember', variable, source });
  if (!thing) return keep({ read: 'url' });
  if (count) return keep({ read: 'count', target: await countable(scene, thing) });
  const { node, chain } = await (await holderOf(scene, thing)).locate();
  await scene.stage.perform(
    { kind: 'remember', variable, source: { read: isInput(node) ? 'value' : 'text', target: chain } },
    node,
  );
}

/** A number, the remembered value of that name, or the one remembered of this same thing. */
function referenceOf({ context }: Scene, thing: Thing, to: Words | undefined): Value {
  if (to && /\d|\$\{/.test(to.text) && !context.variables.includes(to.text)) return context.value(to.text);
  const named = (name: string): string | undefined =>
    context.variables.findLast((variable) => wordsOf(variable).join() === wordsOf(name).join());
  const variable = to ? named(to.text) : (named(nameOf(thing)) ?? context.variables.at(-1));
  if (variable === undefined)
    throw new StepError('not-understood', `No earlier step remembered ${to ? `"${to.text}"` : 'a value'}`);
  return [{ variable }];
}

function offsetOf(comparison: Comparison, by: number): number {
  return comparison.startsWith('<') ? -by : by;
}

export async function compare(
  scene: Scene,
  { thing, count, to, by, negated, ...claim }: ClaimOf<'compare'>,
): Promise<void> {
  const value = referenceOf(scene, thing, to);
  const comparison = negate(by === undefined ? claim.comparison : '=', negated);
  const offset = by === undefined ? {} : { offset: offsetOf(claim.comparison, by) };
  if (count)
    return scene.stage.perform(
      checkOf(await countable(scene, thing), { is: 'count', comparison, count: value, ...offset }),
    );
  const holder = await holderOf(scene, thing);
  const isEquality = comparison === '=' || comparison === '!=';
  const isNumber = /^\D*[\d.,]+\D*$/.test(scene.context.reveal(value));
  if (isNumber && (!isEquality || by !== undefined || typeof value === 'string'))
    return check(scene, await holder.locate(), { is: 'number', comparison, value, ...offset });
  if (!isEquality) throw unsupported(`whether text is more or less than ${to?.text ?? 'before'}`);
  const match = { value, mode: holder.captioned ? 'end' : 'exact' } as const;
  await check(
    scene,
    await holder.locate(),
    { is: isInput(holder.node) ? 'value' : 'text', match },
    comparison === '!=',
  );
}
