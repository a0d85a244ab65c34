// The Python helpers that a spec uses. What they run in the page is taken from their TypeScript twins.
import fs from 'node:fs';
import { allSources, FOLDER, withoutTypes } from './helpers.js';

/** Strings and comments, in which a word is not a name. */
const PROSE = /"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*/g;
const STANDARD = [
  'contextlib',
  'csv',
  'hashlib',
  'io',
  'json',
  'math',
  'os',
  're',
  'sqlite3',
  'time',
  'unicodedata',
  'uuid',
  'weakref',
];

/** `values` are Python literals for the helpers' `"{{name}}"` placeholders. */
export async function copyPythonHelpers(names: Iterable<string>, values: Record<string, string>): Promise<string[]> {
  const definitions = allDefinitions();
  const used = new Set(names);
  for (const name of used) {
    for (const word of namesIn(definitions.get(name)!)) if (definitions.has(word)) used.add(word);
  }
  const sources = [...definitions].filter(([name]) => used.has(name)).map(([, source]) => source);
  const placeholder = /"\{\{(\w+)\}\}"/g;
  const literals = { ...values };
  for (const [, name = ''] of sources.join().matchAll(placeholder)) literals[name] ??= await inPageFunction(name);
  return sources.map((source) => source.replace(placeholder, (_all, name: string) => literals[name]!));
}

function allDefinitions(): Map<string, string> {
  const folder = new URL('python/', FOLDER);
  const files = fs.readdirSync(folder).filter((file) => file.endsWith('.py'));
  const sources = files
    .sort()
    .flatMap((file) => fs.readFileSync(new URL(file, folder), 'utf8').replaceAll('\r\n', '\n').trim().split('\n\n\n'));
  return new Map(sources.map((source) => [/^(?:def |class )?(\w+)/m.exec(source)![1]!, source]));
}

async function inPageFunction(name: string): Promise<string> {
  const definition = new RegExp(`^(async )?function ${name}\\([^]*?^}$`, 'm');
  const source = definition.exec([...allSources().values()].join('\n'))![0];
  return `r"""${(await withoutTypes(source)).trim().replace(/\n(?=.)/g, '\n    ')}"""`;
}

function namesIn(code: string): Set<string> {
  // An f-string's braces hold code.
  const withoutProse = code.replace(PROSE, (prose, at: number) =>
    code[at - 1] === 'f' ? prose.replace(/(^|\})[^{]*/g, ' ') : ' ',
  );
  return new Set(withoutProse.match(/(?<![\w.])\w+/g));
}

export function pythonImports(code: string): string {
  const names = namesIn(code);
  const plain = (modules: string[]): string[] =>
    modules.filter((name) => names.has(name)).map((name) => `import ${name}`);
  const from = (module: string, ...members: string[]): string[] => {
    const used = members.filter((member) => names.has(member.split(' ').at(-1)!));
    return used.length > 0 ? [`from ${module} import ${used.join(', ')}`] : [];
  };
  const groups = [
    [...plain(STANDARD), ...from('pathlib', 'Path'), ...from('urllib.parse', 'urljoin', 'urlsplit')],
    [
      ...plain(['psycopg', 'pytest']),
      ...from('PIL', 'Image'),
      ...from('playwright.sync_api', 'Error as PlaywrightError'),
      ...from('playwright.sync_api', 'Page', 'expect'),
    ],
  ];
  return groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
