// Source text to a small tree of literals and calls. Whatever else JavaScript can say is refused here.
import { ts } from 'ts-morph';
import { StepError } from '../../support/errors.js';
import { LIMITS } from '../../support/limits.js';
import { truncate } from '../../support/text.js';

export type Term =
  | { is: 'literal'; value: string | number | boolean }
  | { is: 'regex'; source: string; flags: string }
  | { is: 'name'; name: string }
  | { is: 'join'; parts: Term[] }
  | { is: 'list'; items: Term[] }
  | { is: 'object'; fields: Map<string, Term> }
  | { is: 'property'; on: Term; name: string }
  | { is: 'thunk'; body: Term }
  | CallTerm;

export interface CallTerm {
  is: 'call';
  /** Undefined for a plain function. */
  on: Term | undefined;
  name: string;
  args: Term[];
}

export interface Line {
  term: Term;
  assignedTo?: Term;
  times?: number;
}

export function refuse(message: string): never {
  throw new StepError('not-understood', message);
}

export function readLine(code: string): Line {
  if (code.length > LIMITS.replyCharacters) refuse('The line is too long.');
  const text =
    (/^\s*```[a-z]*[ \t]*\r?\n(.*?)```\s*$/is.exec(code) ?? /^\s*`{1,3}([^`]+)`{1,3}\s*$/.exec(code))?.[1] ?? code;
  try {
    const file = ts.createSourceFile('line.ts', text, ts.ScriptTarget.Latest, true);
    // Not public, but the alternative builds a whole program for one line.
    const [problem] = (file as unknown as { parseDiagnostics: ts.Diagnostic[] }).parseDiagnostics;
    if (problem) refuse(`Not a line of Playwright: ${ts.flattenDiagnosticMessageText(problem.messageText, ' ')}`);
    const [statement, ...more] = file.statements;
    if (!statement || more.length > 0) refuse('Expected exactly one statement.');
    return readStatement(statement);
  } catch (error) {
    if (error instanceof RangeError) refuse('The line is nested too deeply.');
    throw error;
  }
}

function readStatement(statement: ts.Statement): Line {
  if (ts.isForStatement(statement)) {
    const times = /^for \(let i = 0; i < (\d{1,3}); i\+\+\)/.exec(statement.getText())?.[1];
    if (times && ts.isExpressionStatement(statement.statement)) {
      return { term: readTerm(statement.statement.expression), times: Number(times) };
    }
  }
  if (!ts.isExpressionStatement(statement)) return notAllowed(statement);
  const { expression } = statement;
  if (ts.isBinaryExpression(expression) && expression.operatorToken.kind === ts.SyntaxKind.EqualsToken) {
    return { term: readTerm(expression.right), assignedTo: readTerm(expression.left) };
  }
  return { term: readTerm(expression) };
}

const literal = (value: string | number | boolean): Term => ({ is: 'literal', value });

function readTerm(node: ts.Node): Term {
  if (ts.isAwaitExpression(node) || ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node)) {
    return readTerm(node.expression);
  }
  if (ts.isStringLiteralLike(node)) return literal(node.text);
  if (ts.isNumericLiteral(node) && Number.isFinite(Number(node.text))) return literal(Number(node.text));
  if (ts.isPrefixUnaryExpression(node) && /^-[\d.]{1,20}$/.test(node.getText())) return literal(Number(node.getText()));
  if (node.kind === ts.SyntaxKind.TrueKeyword || node.kind === ts.SyntaxKind.FalseKeyword) {
    return literal(node.kind === ts.SyntaxKind.TrueKeyword);
  }
  if (ts.isRegularExpressionLiteral(node)) {
    const end = node.text.lastIndexOf('/');
    return { is: 'regex', source: node.text.slice(1, end), flags: node.text.slice(end + 1) };
  }
  if (ts.isIdentifier(node)) return { is: 'name', name: node.text };
  if (ts.isTemplateExpression(node)) {
    const spans = node.templateSpans.flatMap((span) => [readTerm(span.expression), literal(span.literal.text)]);
    return { is: 'join', parts: [literal(node.head.text), ...spans] };
  }
  if (ts.isArrayLiteralExpression(node)) return { is: 'list', items: node.elements.map(readTerm) };
  if (ts.isObjectLiteralExpression(node)) return { is: 'object', fields: new Map(node.properties.map(readField)) };
  if (ts.isPropertyAccessExpression(node))
    return { is: 'property', on: readTerm(node.expression), name: node.name.text };
  if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)) {
    return { is: 'property', on: readTerm(node.expression), name: node.argumentExpression.text };
  }
  if (ts.isArrowFunction(node) && node.parameters.length === 0) return { is: 'thunk', body: readTerm(node.body) };
  if (ts.isCallExpression(node)) {
    const callee = readTerm(node.expression);
    const args = node.arguments.map(readTerm);
    if (callee.is === 'name') return { is: 'call', on: undefined, name: callee.name, args };
    if (callee.is === 'property') return { is: 'call', on: callee.on, name: callee.name, args };
  }
  return notAllowed(node);
}

function readField(field: ts.ObjectLiteralElementLike): [string, Term] {
  const isPlain = ts.isPropertyAssignment(field) && (ts.isIdentifier(field.name) || ts.isStringLiteral(field.name));
  return isPlain ? [(field.name as ts.Identifier).text, readTerm(field.initializer)] : notAllowed(field);
}

function notAllowed(node: ts.Node): never {
  return refuse(`Not allowed in a line: ${truncate(node.getText(), 80)}`);
}
