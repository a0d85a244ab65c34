import type { Node } from '@babel/types';
import type { Need } from '../protocol.js';
import { needOf, pageOf, withoutOptions } from './needs.js';
import { asCall, isFunction, isNamed, parseSpec, stringIn, walk } from './syntax.js';

export interface Span {
  start: number;
  end: number;
}

export interface SpecStep extends Span {
  title: string;
  line: number;
  /** Its statements, as they are written. */
  code: string[];
}

export interface SpecTest extends Span {
  title: string;
  line: number;
  tags: string[];
  steps: SpecStep[];
}

/** A locator on which a line depends, and which can therefore break. */
export interface Site {
  id: number;
  line: number;
  need: Need;
  page: string;
  locator: Span;
  statement: Span & { declares: boolean };
  /** It is the second locator of its call: where something is dragged to, or what it must come before. */
  isSecond: boolean;
  test: SpecTest | undefined;
  step: SpecStep | undefined;
}

/** What heal needs to know of a spec's text. */
export interface Outline {
  tests: SpecTest[];
  sites: Site[];
  /** Where the first top-level use of `test` starts. */
  start: number | undefined;
  /** Some tests are made by code, so that `tests` does not list them all. */
  hasUnlisted: boolean;
}

const spanOf = ({ start, end }: Node): Span => ({ start: start!, end: end! });
const lineOf = (node: Node): number => node.loc!.start.line;
const holds = (outer: Span | undefined, node: Node): boolean =>
  outer !== undefined && outer.start <= node.start! && node.end! <= outer.end;

export function outlineOf(text: string, file: string): Outline {
  const outline: Outline = { tests: [], sites: [], start: undefined, hasUnlisted: false };
  const groupTags = new Map<Node, string[]>();
  walk(parseSpec(text, file), (node, ancestors) => {
    const call = asCall(node);
    if (!call) return;
    const test = holds(outline.tests.at(-1), node) ? outline.tests.at(-1) : undefined;
    const step = holds(test?.steps.at(-1), node) ? test!.steps.at(-1) : undefined;
    const title = stringIn(call.args[0]);
    const member = call.on ? (isNamed(call.on, 'test') ? call.name : undefined) : call.name === 'test' ? '' : undefined;
    const body = call.args.at(-1);
    if (member !== undefined && member !== 'extend' && !ancestors.some((outer) => /Declaration$/.test(outer.type))) {
      outline.start ??= ancestors.at(-2)!.start!;
    }
    if (member === 'describe') groupTags.set(node, tagsIn(call.args[1]));
    else if (member === 'step' && test && !step && title !== undefined) {
      test.steps.push({
        ...spanOf(node),
        title,
        line: lineOf(node),
        code: statementsOf(body).map((each) => text.slice(each.start!, each.end!)),
      });
    } else if (/^(|only|skip|fixme|fail)$/.test(member ?? '-') && call.args.length > 1 && isFunction(body!)) {
      const tags = [
        ...ancestors.flatMap((outer) => groupTags.get(outer) ?? []),
        ...tagsIn(call.args[1]),
        ...(title?.match(/(?<!\S)@\S+/g) ?? []),
      ];
      if (title === undefined) outline.hasUnlisted = true;
      else outline.tests.push({ ...spanOf(node), title, line: lineOf(node), tags, steps: [] });
    }
    const site = siteAt(node, ancestors);
    if (site) outline.sites.push({ ...site, id: outline.sites.length, test, step });
  });
  return outline;
}

function siteAt(node: Node, ancestors: Node[]): Omit<Site, 'id' | 'test' | 'step'> | undefined {
  const page = pageOf(node);
  const need = page && needOf(node, ancestors);
  if (!page || !need) return undefined;
  const depth = ancestors.findIndex(({ type }) => /Statement$|Declaration$/.test(type));
  const statement = ancestors[depth]!;
  const isPlain =
    statement.type === 'ExpressionStatement' ||
    (statement.type === 'VariableDeclaration' && ancestors[depth + 1]!.type === 'BlockStatement');
  // The locator is moved in front of its statement, so it may not depend on anything that happens inside it.
  const isMovable = ancestors
    .slice(0, depth)
    .every((outer) => (isFunction(outer) ? outer.params.length === 0 : !/^(Conditional|Logical)/.test(outer.type)));
  // Where the spec catches the failure, the element is optional, and a look-alike must not be clicked in its place.
  const isOptional = ancestors.some(
    (outer, index) =>
      (outer.type === 'TryStatement' && outer.handler) || (index < depth && asCall(outer)?.name === 'catch'),
  );
  if (!isPlain || !isMovable || isOptional || !ancestors.slice(depth).find(isFunction)?.async) return undefined;
  const call = asCall(ancestors[0]);
  return {
    line: lineOf(node),
    need,
    page,
    locator: spanOf(withoutOptions(node)),
    statement: { ...spanOf(statement), declares: statement.type === 'VariableDeclaration' },
    isSecond: call?.name === 'dragTo' || (call?.name === 'positionOf' && call.args[1] === node),
  };
}

function statementsOf(callback: Node | undefined): Node[] {
  const body = callback && 'body' in callback ? (callback.body as Node) : undefined;
  return body?.type === 'BlockStatement' ? body.body : [];
}

function tagsIn(details: Node | undefined): string[] {
  if (details?.type !== 'ObjectExpression') return [];
  const tag = details.properties.find(
    (each) => each.type === 'ObjectProperty' && (isNamed(each.key, 'tag') || stringIn(each.key) === 'tag'),
  );
  if (tag?.type !== 'ObjectProperty') return [];
  const items = tag.value.type === 'ArrayExpression' ? tag.value.elements : [tag.value];
  return items.flatMap((item) => stringIn(item ?? undefined) ?? []);
}
