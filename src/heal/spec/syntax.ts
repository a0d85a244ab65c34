import { parse, parseExpression, type ParserOptions } from '@babel/parser';
import type { Node, Program } from '@babel/types';
import { InputError, messageOf } from '../../support/errors.js';
import { isConflictMarker } from '../../support/text.js';

// Babel loads in a tenth of ts-morph's time, and a heal that finds nothing broken needs no more than this.
const OPTIONS: ParserOptions = { sourceType: 'module', plugins: ['typescript', 'decorators'], attachComment: false };
const LAYOUT = new Set(['start', 'end', 'loc', 'range', 'extra', 'comments', 'errors']);

export function parseSpec(text: string, file: string): Program {
  try {
    return parse(text, OPTIONS).program;
  } catch (cause) {
    const conflict = text.split('\n').findIndex(isConflictMarker) + 1;
    const line = conflict || (cause as { loc?: { line: number } }).loc?.line;
    const why = conflict ? 'it has merge-conflict markers' : messageOf(cause).replace(/\.? \(\d+:\d+\)$/, '');
    throw new InputError(`This spec does not parse: ${why}.`, {
      place: { file, line },
      hint: 'Mend it or restore it from git, then heal again.',
      cause,
    });
  }
}

/** The same for two pieces of code that differ only in layout and quotes. */
export function canonical(code: Node | string): string {
  const node = typeof code === 'string' ? parseExpression(code, OPTIONS) : code;
  return JSON.stringify(node, (key, value: unknown) => (LAYOUT.has(key) ? undefined : value));
}

/** Calls `visit` for each node, outermost first, with its ancestors from the nearest outwards. */
export function walk(node: Node, visit: (node: Node, ancestors: Node[]) => void, ancestors: Node[] = []): void {
  visit(node, ancestors);
  const lineage = [node, ...ancestors];
  for (const child of Object.values(node).flat() as (Node | null)[]) {
    if (typeof child?.type === 'string') walk(child, visit, lineage);
  }
}

export interface Call {
  name: string;
  /** What it is called on, for a method. */
  on: Node | undefined;
  args: Node[];
}

export function asCall(node: Node | undefined): Call | undefined {
  if (node?.type !== 'CallExpression') return undefined;
  const { callee, arguments: args } = node;
  if (callee.type === 'Identifier') return { name: callee.name, on: undefined, args };
  const isMethod = callee.type === 'MemberExpression' && callee.property.type === 'Identifier';
  return isMethod ? { name: (callee.property as { name: string }).name, on: callee.object, args } : undefined;
}

export function isNamed(node: Node | undefined, name: string): boolean {
  return node?.type === 'Identifier' && node.name === name;
}

export function stringIn(node: Node | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  return node?.type === 'TemplateLiteral' && node.expressions.length === 0 ? node.quasis[0]!.value.cooked : undefined;
}

export function isFunction(node: Node): node is Node & { async: boolean; params: Node[] } {
  return /Function|Method$/.test(node.type) && 'params' in node;
}

/** The canonical form of each simple statement in the code, at any depth. */
export function statementsIn(code: string): string[] {
  const statements: string[] = [];
  walk(
    parse(code, OPTIONS).program,
    (node) => void (node.type === 'ExpressionStatement' && statements.push(canonical(node))),
  );
  return statements;
}

/** The top-level declarations by name, each with the comment before it. */
export function declarationsIn(text: string, file: string): Map<string, string> {
  const { body } = parseSpec(text, file);
  const named = body.flatMap((node, index): [string, string][] => {
    const id = node.type === 'VariableDeclaration' ? node.declarations[0]!.id : 'id' in node ? node.id : undefined;
    return id?.type === 'Identifier' ? [[id.name, text.slice(body[index - 1]?.end ?? 0, node.end!)]] : [];
  });
  return new Map(named);
}
