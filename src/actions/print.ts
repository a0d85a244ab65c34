// Lowered actions as JavaScript, which is valid TypeScript too. Layout is left to prettier.
import type { Action } from './action.js';
import { isNode, tab, type Assertion, type Code, type Listening, type Statement } from './code.js';
import type { Chain } from './locator.js';
import { lowerChain } from './lower/chain.js';
import { lower } from './lower/lower.js';
import { identifier, isIdentifier, moduleName } from './names.js';

/** The statements that a spec holds for this action. */
export function printAction(action: Action): string[] {
  return lower(action).map(printStatement);
}

export function printChain(chain: Chain, tabName?: string): string {
  return printCode(lowerChain(chain, tab(tabName)));
}

export function printString(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  return quote + escape(text).replaceAll(quote, `\\${quote}`) + quote;
}

function escape(text: string): string {
  return escapeUnseen(text.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('\t', '\\t'));
}

/** Control characters, line separators, text-direction overrides and half characters, as `\uXXXX`. */
export function escapeUnseen(text: string): string {
  const unseen = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]/gu;
  return text.replace(unseen, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function printStatement(statement: Statement): string {
  switch (statement.do) {
    case 'call':
      return `await ${printCode(statement.call)};`;
    case 'assign':
      return `${printCode(statement.to)} = ${printCode(statement.value)};`;
    case 'if':
      return `if (${printCode(statement.condition)}) { ${statement.then.map(printStatement).join(' ')} }`;
    case 'repeat':
      return `for (let i = 0; i < ${Number(statement.times)}; i++) await ${printCode(statement.call)};`;
    case 'assert':
      return printAssertion(statement);
    case 'listen':
      return printListening(statement);
  }
}

function printAssertion({ how, subject, matcher, args, negated }: Assertion): string {
  const start = { page: 'await expect(', poll: 'await expect.poll(() => ', once: 'expect(' }[how];
  return `${start}${printCode(subject)})${negated ? '.not' : ''}.${identifier(matcher)}(${printAll(args)});`;
}

function printListening({ tab: page, events, during }: Listening): string {
  const waits = events.map(
    ({ event }) => `${printCode(page)}${event === 'page' ? '.context()' : ''}.waitForEvent('${event}')`,
  );
  return `[${printAll(events.map(({ into }) => into))}] = await Promise.all([${waits.join(', ')}, ${printCode(during)}]);`;
}

function printAll(codes: Code[]): string {
  return codes.map(printCode).join(', ');
}

function printCode(code: Code): string {
  if (typeof code === 'string') return printString(code);
  if (!isNode(code)) return escapeUnseen(String(code));
  switch (code.is) {
    case 'tab':
    case 'state':
    case 'fixture':
      return identifier(code.name);
    case 'remembered':
      return isIdentifier(code.name) ? `remembered.${code.name}` : `remembered[${printString(code.name)}]`;
    case 'join':
      return `\`${code.parts.map(printTemplatePart).join('')}\``;
    case 'list':
      return `[${printAll(code.items)}]`;
    case 'options':
    case 'data':
      return `{ ${Object.entries(code.fields).map(printField).join(', ')} }`;
    case 'property':
      return `${printCode(code.on)}.${code.name}`;
    case 'json':
      return `JSON.parse(${printCode(code.text)})`;
    case 'function':
      return `async () => { ${code.actions.flatMap(printAction).join(' ')} }`;
    case 'thunk':
      return `() => ${printCode(code.call)}`;
    case 'await':
      return `await ${printCode(code.call)}`;
    case 'method':
      return `${printCode(code.on)}.${identifier(code.name)}(${printAll(code.args)})`;
    case 'helper':
      return `${code.name}(${printAll(code.args)})`;
    case 'custom':
      return `${moduleName(code.module)}.${identifier(code.name)}(${printAll(code.args)})`;
  }
}

function printTemplatePart(part: Code): string {
  return typeof part === 'string' ? escape(part).replace(/`|\$(?=\{|$)/g, '\\$&') : `\${${printCode(part)}}`;
}

function printField([name, value]: [string, Code]): string {
  const printed = printCode(value);
  if (!isIdentifier(name)) return `${printString(name)}: ${printed}`;
  return printed === name ? name : `${name}: ${printed}`;
}
