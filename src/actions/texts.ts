import type { Action } from './action.js';
import type { Chain, Segment } from './locator.js';
import type { TextMatch, Value } from './value.js';

/** The fields of an action, at any depth, that hold a Value or a collection of them. */
const VALUE_FIELDS = new Set(['value', 'url', 'body', 'text', 'json']);
const VALUE_LISTS = new Set(['options', 'parameters', 'args', 'headers']);

type Change = (value: Value, match: TextMatch | undefined) => Value;

/** A copy in which every Value has gone through `change`, those in locators too. */
export function mapValues<T>(data: T, change: Change): T {
  if (Array.isArray(data)) return data.map((item: unknown) => mapValues(item, change)) as T;
  if (typeof data !== 'object' || data === null) return data;
  const match = 'mode' in data ? (data as unknown as TextMatch) : undefined;
  const isStub = 'kind' in data && data.kind === 'stub';
  const one = (item: unknown): unknown => (isValue(item) ? change(item, match) : mapValues(item, change));
  const each = (items: object): object =>
    Array.isArray(items) ? items.map(one) : Object.fromEntries(Object.entries(items).map(([k, v]) => [k, one(v)]));
  const field = (key: string, item: unknown): unknown => {
    if (item === undefined || (isStub && key === 'url')) return item;
    if (key === 'rows' || key === 'table') return (item as Value[][]).map(each);
    if (VALUE_LISTS.has(key)) return each(item as object);
    return VALUE_FIELDS.has(key) || key === 'count' ? one(item) : mapValues(item, change);
  };
  return Object.fromEntries(Object.entries(data).map(([key, item]) => [key, field(key, item)])) as T;
}

function isValue(item: unknown): item is Value {
  return typeof item === 'string' || Array.isArray(item);
}

export function valuesIn(data: unknown): Value[] {
  const values: Value[] = [];
  mapValues(data, (value) => (values.push(value), value));
  return values;
}

export function secretsIn(data: unknown): string[] {
  const parts = valuesIn(data).flatMap((value) => (typeof value === 'string' ? [] : value));
  return parts.flatMap((part) => (typeof part !== 'string' && 'secret' in part ? part.secret : []));
}

/** Every locator of an action, without those inside them. */
export function chainsOf(action: Action): Chain[] {
  const holders = [action, 'claim' in action && action.claim, 'source' in action && action.source];
  const fields = holders.flatMap((holder) => (holder ? Object.entries(holder) : []));
  const names = ['target', 'to', 'until', 'other', 'ifShown'];
  return fields.flatMap(([key, item]) => (names.includes(key) && Array.isArray(item) ? [item as Chain] : []));
}

/** The locators that a segment holds. */
export function chainsIn(segment: Segment): Chain[] {
  if (segment.by === 'filter') return [segment.has, segment.hasNot].filter((chain) => chain !== undefined);
  return 'other' in segment ? [segment.other] : [];
}

export function segmentsOf(chain: Chain): Segment[] {
  return chain.flatMap((segment) => [segment, ...chainsIn(segment).flatMap(segmentsOf)]);
}

/** Its CSS selectors and test ids. */
export function selectorsOf(chain: Chain): string[] {
  return segmentsOf(chain).flatMap((each) => (each.by === 'css' ? each.selector : each.by === 'testId' ? each.id : []));
}

/** The texts that must all be on the page for the chain to match anything. */
export function requiredTexts(chain: Chain): TextMatch[] {
  const afterOr = chain.slice(chain.findLastIndex((segment) => segment.by === 'or') + 1);
  return afterOr.flatMap((segment) => {
    if (segment.by === 'role') return segment.name ?? [];
    if (segment.by === 'and') return requiredTexts(segment.other);
    if (segment.by !== 'filter') return 'match' in segment ? segment.match : [];
    return [...(segment.hasText ? [segment.hasText] : []), ...requiredTexts(segment.has ?? [])];
  });
}

/** The text, if the chain asks for nothing but that it is somewhere on the page. */
export function plainText(chain: Chain): TextMatch | undefined {
  const [first, ...rest] = chain;
  const onlyPicks = (segment: Segment): boolean =>
    segment.by === 'nth'
      ? segment.index === 0
      : segment.by === 'filter' && Object.keys(segment).join() === 'by,visible';
  return first?.by === 'text' && rest.every(onlyPicks) ? first.match : undefined;
}
