// The source of the helpers that a spec uses, and of those that they use.
import fs from 'node:fs';
import { printString } from '../../actions/print.js';
import { DECLARES, readDeclarations } from './declarations.js';

/** The same folder from `src/` and from `dist/`: the package ships these sources. */
export const FOLDER = new URL('../../../src/actions/helpers/', import.meta.url);

export interface CopiedHelpers {
  /** By module: default imports, and named ones in braces. */
  imports: Map<string, Set<string>>;
  /** One for each helper file that has a part in it. */
  sources: string[];
}

let sources: Map<string, string> | undefined;

export function allSources(): Map<string, string> {
  const textOf = (file: string): string => fs.readFileSync(new URL(file, FOLDER), 'utf8').replaceAll('\r\n', '\n');
  const files = (): string[] => fs.readdirSync(FOLDER).filter((file) => file.endsWith('.ts'));
  return (sources ??= new Map(
    files()
      .sort()
      .map((file) => [file, textOf(file)]),
  ));
}

/** Only what `names` use is copied, so a spec holds no dead code. `root` leads from its folder to the project's. */
export function copyHelpers(names: Iterable<string>, root: string): CopiedHelpers {
  const all = new Map(allSources()).set('project.ts', projectHelper(root));
  const used = new Set(names);
  const imports = new Map<string, Set<string>>();
  const files = new Set<string>();
  for (const name of used) {
    const file = fileDefining(name, all);
    const { declarations, imports: imported } = read(all.get(file)!);
    files.add(file);
    for (const other of declarations.find((each) => each.name === name)!.uses) {
      const { from = './', binding = '' } = imported.get(other) ?? {};
      if (from.startsWith('./')) used.add(other);
      else imports.set(from, new Set([...(imports.get(from) ?? []), binding]));
    }
  }
  const bodies = [...files].sort().map((file) => {
    const kept = read(all.get(file)!).declarations.filter(({ name }) => used.has(name));
    return `${kept
      .map(({ code }) => code)
      .join('')
      .trim()}\n`;
  });
  return { imports, sources: bodies };
}

const parsed = new Map<string, ReturnType<typeof readDeclarations>>();

function read(source: string): ReturnType<typeof readDeclarations> {
  if (!parsed.has(source)) parsed.set(source, readDeclarations(source));
  return parsed.get(source)!;
}

function fileDefining(name: string, all: Map<string, string>): string {
  const definition = new RegExp(`${DECLARES}${name}\\b`, 'm');
  return [...all].find(([, source]) => definition.test(source))![0];
}

function projectHelper(root: string): string {
  return `import path from 'node:path';

/** A path from the project's root, wherever the tests were started. */
export function inProject(file: string): string {
  return path.resolve(path.dirname(test.info().file), ${printString(root)}, file);
}
`;
}

/** TypeScript's own output drops blank lines, so they travel through it as comments. */
export async function withoutTypes(source: string): Promise<string> {
  const { ts } = await import('ts-morph');
  const compilerOptions = {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    newLine: ts.NewLineKind.LineFeed,
  };
  const { outputText } = ts.transpileModule(`${source.replace(/\n\n+/g, '\n//blank\n')}\nexport {};`, {
    compilerOptions,
  });
  return outputText.replace(/^\s*\/\/blank$|^export \{\};$/gm, '');
}
