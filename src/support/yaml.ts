import { isAlias, Lexer, LineCounter, parseDocument, Parser, visit, type Node, type ParsedNode } from 'yaml';
import { InputError } from './errors.js';
import { checkLimit } from './limits.js';

export interface YamlFile {
  root: ParsedNode | null;
  /** What an alias stands for; any other node itself. */
  follow(node: unknown): unknown;
  lineOf(node: unknown): number;
}

/** Every scalar stays the text that was typed: `007`, `1.10` and `no` are not numbers or booleans. */
export function parseYaml(text: string, file: string): YamlFile {
  checkSize(text, file);
  const lineCounter = new LineCounter();
  // The library's own check for repeated keys is quadratic, so callers make it.
  const document = parseDocument(text, { schema: 'failsafe', lineCounter, prettyErrors: false, uniqueKeys: false });
  const [error] = document.errors;
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    const hasHardSpace = /^\s*\u00a0|[:-]\u00a0/.test(text.split('\n')[line - 1] ?? '');
    throw new InputError(`This is not valid YAML: ${error.message}.`, {
      place: { file, line },
      hint: hasHardSpace
        ? 'This line has a non-breaking space where YAML needs a plain one.'
        : "Indent with spaces. Put text that begins with a quotation mark, or holds a colon, in 'single quotes'.",
    });
  }
  const lineOf = (node: unknown): number => lineCounter.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  // The library would search the whole document for each alias.
  const anchors = new Map<string, Node>();
  const targets = new Map<unknown, Node>();
  visit(document, {
    Node: (_, node) => {
      if (node.anchor) anchors.set(node.anchor, node);
      if (!isAlias(node)) return;
      const target = anchors.get(node.source);
      if (!target)
        throw new InputError('Text that begins with * must be in quotation marks.', {
          place: { file, line: lineOf(node) },
        });
      targets.set(node, target);
    },
  });
  return {
    root: document.contents,
    follow: (node) => targets.get(node) ?? node,
    lineOf,
  };
}

/** The library builds a document whole and by recursion, and running out of stack there can abort Node. */
function checkSize(text: string, file: string): void {
  const place = { file, line: 1 };
  const parser = new Parser(() => place.line++);
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    checkLimit('yamlTokens', ++tokens, place);
    // The stack also holds the document and a scalar.
    checkLimit('dataDepth', parser.stack.length - 2, place);
  }
}
