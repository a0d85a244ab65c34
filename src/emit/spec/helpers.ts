// The source of the helpers that a spec uses, and of those that they use.
import fs from 'node:fs';
import { printString } from '../../actions/print.js';

/** The same folder from `src/` and from `dist/`: the package ships these sources. */
export const FOLDER = new URL('../../../src/actions/helpers/', import.meta.url);
const IMPORT = /^import (?:type )?([^;]+?) from '([^']+)';\n/gm;

export interface CopiedHelpers {
  /** By module: default imports, and named ones in braces. */
  imports: Map<string, Set<string>>;
  source: string;
}

let sources: Map<string, string> | undefined;

export function allSources(): Map<string, string> {
  const read = (file: string): string => fs.readFileSync(new URL(file, FOLDER), 'utf8').replaceAll('\r\n', '\n');
  const files = (): string[] => fs.readdirSync(FOLDER).filter((file) => file.endsWith('.ts'));
  return (sources ??= new Map(
    files()
      .sort()
      .map((file) => [file, read(file)]),
  ));
}

/** `root` leads from the spec's folder to the project's. */
export function copyHelpers(names: Iterable<string>, root: string): CopiedHelpers {
  const all = new Map(allSources()).set('project.ts', projectHelper(root));
  const used = new Set([...names].map((name) => fileDefining(name, all)));
  const imports = new Map<string, Set<string>>();
  for (const file of used) {
    for (const [, what = '', from = ''] of all.get(file)!.matchAll(IMPORT)) {
      if (from.startsWith('./')) used.add(from.slice(2).replace(/js$/, 'ts'));
      else imports.set(from, new Set([...(imports.get(from) ?? []), ...bindings(what)]));
    }
  }
  const bodies = [...used].sort().map((file) =>
    all
      .get(file)!
      .replace(IMPORT, '')
      .replace(/^export /gm, ''),
  );
  return { imports, source: bodies.join('\n') };
}

function bindings(clause: string): string[] {
  return clause.startsWith('{') ? clause.match(/\w+/g)!.map((name) => `{${name}}`) : [clause];
}

function fileDefining(name: string, all: Map<string, string>): string {
  const definition = new RegExp(`^export (async )?function ${name}\\b`, 'm');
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
