// The top-level declarations of a helper file, and the names that each uses.
import { parse } from '@babel/parser';

export interface Declaration {
  name: string;
  /** With its comments, and without `export`. */
  code: string;
  /** Only names that its file declares or imports. */
  uses: string[];
}

export interface Imported {
  from: string;
  /** `fs` for a default import, `{Page}` for a named one. */
  binding: string;
}

interface Token {
  type: { label: string };
  value: string;
  start: number;
}

/** What stands before a declaration's name. */
export const DECLARES = '^(?:export )?(?:async )?(?:function|const|let|class|type|interface) ';
const NAME = new RegExp(`${DECLARES}(\\w+)`);

export function readDeclarations(source: string): { declarations: Declaration[]; imports: Map<string, Imported> } {
  const { program, tokens } = parse(source, { sourceType: 'module', plugins: ['typescript'], tokens: true });
  const words = (tokens as Token[]).filter(
    ({ type }, index, all) => type.label === 'name' && !['.', '?.'].includes(all[index - 1]?.type.label ?? ''),
  );
  const imports = new Map<string, Imported>();
  const declarations: Declaration[] = [];
  let previousEnd = 0;
  for (const statement of program.body) {
    const [start, end] = [statement.start!, statement.end!];
    if (statement.type === 'ImportDeclaration') {
      for (const { type, local } of statement.specifiers) {
        const binding = type === 'ImportSpecifier' ? `{${local.name}}` : local.name;
        imports.set(local.name, { from: statement.source.value, binding });
      }
    } else {
      declarations.push({
        name: NAME.exec(source.slice(start, end))![1]!,
        code: source.slice(previousEnd, start) + source.slice(start, end).replace(/^export /, ''),
        uses: words.filter((word) => word.start >= start && word.start < end).map(({ value }) => value),
      });
    }
    previousEnd = end;
  }
  const known = new Set([...imports.keys(), ...declarations.map(({ name }) => name)]);
  for (const declaration of declarations) declaration.uses = declaration.uses.filter((name) => known.has(name));
  return { declarations, imports };
}
