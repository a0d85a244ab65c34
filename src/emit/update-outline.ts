import { ts } from 'ts-morph';
import { hashOf } from '../cache/store.js';
import { InputError } from '../support/errors.js';

/** Source text, and what it means whatever its layout and its quotation marks. */
export interface Piece {
  text: string;
  meaning: string;
}

/** A statement or a comment. A describe, a test or a step is its `head`, then its `children`, then its `tail`. */
export interface Block {
  kind: 'describe' | 'test' | 'step' | 'import' | 'declaration' | 'other';
  /** Its title, the module that it imports, the name that it declares, or else its meaning. */
  name: string;
  line: number;
  /** The white space before it. */
  lead: string;
  head: Piece;
  children: Block[];
  tail: Piece;
  /** Of an import with only named parts: each as written, by the name that it binds. */
  specifiers?: Map<string, string>;
  /** Of a declaration: the names that it uses. */
  uses?: string[];
}

export interface Outline {
  blocks: Block[];
  /** How often each identifier occurs. */
  identifiers: Map<string, number>;
  /** Of every test, however deeply it is nested. */
  titles: Set<string>;
}

const COMMENT = /\/\/[^\n]*|\/\*[^]*?\*\//g;
const NOTHING: Piece = { text: '', meaning: '' };

export function textOf({ head, children, tail }: Block): string {
  return head.text + children.map((child) => child.lead + textOf(child)).join('') + tail.text;
}

export function meaningOf({ head, children, tail }: Block): string {
  return `${head.meaning}{${children.map(meaningOf).join(';')}}${tail.meaning}`;
}

export function outlineOf(source: string, file: string): Outline {
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const tree = ts.createSourceFile(file, source, options);
  const lineAt = (position: number): number => tree.getLineAndCharacterOfPosition(position).line + 1;
  const [fault] = (tree as unknown as { parseDiagnostics: ts.DiagnosticWithLocation[] }).parseDiagnostics;
  if (fault) {
    throw new InputError(`This spec does not parse: ${ts.flattenDiagnosticMessageText(fault.messageText, ' ')}`, {
      place: { file, line: lineAt(fault.start) },
      hint: 'Mend it, or compile with --force to write it anew.',
    });
  }
  const outline: Outline = { blocks: [], identifiers: new Map(), titles: new Set() };
  const commentsIn = (start: number, end: number): string =>
    end - start < 3 ? '' : (source.slice(start, end).match(COMMENT)?.join().replace(/\s/g, '') ?? '');

  /** The syntax tree as text, with the comments between its nodes, and without `hole`. */
  const describe = (node: ts.Node, names: string[], hole?: ts.Node): string => {
    if (node === hole) return '';
    if (ts.isParenthesizedExpression(node)) return describe(node.expression, names, hole);
    if (ts.isIdentifier(node)) names.push(node.text);
    if (ts.isIdentifier(node) || ts.isStringLiteralLike(node))
      return JSON.stringify(node.text) + (ts.isIdentifier(node) ? '' : 's');
    const call = callOf(node);
    if (call?.kind === 'test') outline.titles.add(call.title);
    let meaning = `(${node.kind} ${detailOf(node)}`;
    let at = node.getStart(tree);
    node.forEachChild((child) => {
      meaning += commentsIn(at, child.getStart(tree)) + describe(child, names, hole);
      at = child.end;
    });
    return `${meaning}${'text' in node ? '' : commentsIn(at, node.end)})`;
  };

  const blocksOf = (statements: ts.NodeArray<ts.Statement>, start: number, end: number): [Block[], end: number] => {
    const blocks: Block[] = [];
    let at = start;
    const addComments = (until: number): void => {
      const from = at;
      for (const { 0: text, index } of source.slice(from, until).matchAll(COMMENT)) {
        const head = { text, meaning: text.replace(/\s/g, '') };
        const lead = source.slice(at, from + index);
        blocks.push({
          kind: 'other',
          name: head.meaning,
          line: lineAt(from + index),
          lead,
          head,
          children: [],
          tail: NOTHING,
        });
        at = from + index + text.length;
      }
    };
    for (const statement of statements) {
      addComments(statement.getStart(tree));
      const lead = source.slice(at, statement.getStart(tree));
      at = ts.getTrailingCommentRanges(source, statement.end)?.at(-1)?.end ?? statement.end;
      blocks.push({ lead, ...blockOf(statement, at) });
    }
    addComments(end);
    return [blocks, at];
  };

  const blockOf = (statement: ts.Statement, end: number): Omit<Block, 'lead'> => {
    const start = statement.getStart(tree);
    const call = callOf(statement);
    const names: string[] = [];
    // Kept whole, the descriptions of a large spec would take more memory than its syntax tree.
    const meaning = hashOf(describe(statement, names, call?.body));
    for (const name of names) outline.identifiers.set(name, (outline.identifiers.get(name) ?? 0) + 1);
    const bodyStart = call ? call.body.statements.pos : statement.end;
    const [children, bodyEnd] = call ? blocksOf(call.body.statements, bodyStart, call.body.end - 1) : [[], bodyStart];
    return {
      ...(call ? { kind: call.kind, name: call.title } : identityOf(statement, tree, meaning, names)),
      line: lineAt(start),
      head: { text: source.slice(start, bodyStart), meaning },
      children,
      tail: { text: source.slice(bodyEnd, end), meaning: commentsIn(statement.end, end) },
    };
  };

  [outline.blocks] = blocksOf(tree.statements, 0, source.length);
  return outline;
}

/** What a node says that its children do not. */
function detailOf(node: ts.Node): string {
  if ('text' in node) return JSON.stringify(node.text);
  if ('operator' in node) return String(node.operator);
  if ('isTypeOnly' in node) return String(node.isTypeOnly);
  return ts.isVariableDeclarationList(node) ? String(node.flags & ts.NodeFlags.BlockScoped) : '';
}

function callOf(node: ts.Node): { kind: 'describe' | 'test' | 'step'; title: string; body: ts.Block } | undefined {
  if (!ts.isExpressionStatement(node)) return undefined;
  const call = ts.isAwaitExpression(node.expression) ? node.expression.expression : node.expression;
  if (!ts.isCallExpression(call)) return undefined;
  const [, member] = /^test(?:\.(describe|step)\b.*|\.(?:skip|only|fixme|fail))?$/.exec(dotted(call.expression)) ?? [
    0,
    'none',
  ];
  const [title] = call.arguments;
  const callback = call.arguments.find((argument) => ts.isArrowFunction(argument) || ts.isFunctionExpression(argument));
  if (member === 'none' || !title || !ts.isStringLiteralLike(title) || !callback || !ts.isBlock(callback.body))
    return undefined;
  return { kind: (member as 'describe' | 'step' | undefined) ?? 'test', title: title.text, body: callback.body };
}

function dotted(node: ts.Expression): string {
  if (ts.isPropertyAccessExpression(node)) return `${dotted(node.expression)}.${node.name.text}`;
  return ts.isIdentifier(node) ? node.text : '';
}

function identityOf(
  node: ts.Statement,
  tree: ts.SourceFile,
  meaning: string,
  names: string[],
): Pick<Block, 'kind' | 'name' | 'specifiers' | 'uses'> {
  if (ts.isImportDeclaration(node)) {
    const { name, namedBindings: bindings, isTypeOnly } = node.importClause ?? {};
    const named = !name && bindings && ts.isNamedImports(bindings) ? bindings.elements : undefined;
    const specifiers = named && new Map(named.map((element) => [element.name.text, element.getText(tree)]));
    return {
      kind: 'import',
      name: `${isTypeOnly ? 'type ' : ''}${(node.moduleSpecifier as ts.StringLiteral).text}`,
      specifiers,
      uses: names,
    };
  }
  const declared = ts.isVariableStatement(node)
    ? node.declarationList.declarations[0]?.name
    : (node as { name?: ts.Node }).name;
  if (declared && ts.isIdentifier(declared)) return { kind: 'declaration', name: declared.text, uses: names };
  const isOptions =
    ts.isExpressionStatement(node) &&
    ts.isCallExpression(node.expression) &&
    dotted(node.expression.expression) === 'test.use';
  return { kind: 'other', name: isOptions && names.includes('baseURL') ? 'test.use' : meaning };
}
