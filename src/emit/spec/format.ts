import path from 'node:path';
import { InputError, messageOf } from '../../support/errors.js';

export type Format = (code: string) => Promise<string>;

const WITHOUT_CONFIG = { singleQuote: true, printWidth: 120 };
const MOST_REMEMBERED = 5000;

/** A spec is printed again after each of its scenarios, and most of its pieces are as they were. */
const recent = new Map<string, Promise<string>>();

/** Formats code as the project's prettier settings would format its spec. Lines end in LF; `newline` is the project's. */
export async function formatterFor(root: string, specPath: string): Promise<{ format: Format; newline: string }> {
  const prettier = await import('prettier');
  const file = path.resolve(root, specPath);
  const [configFile, config] = await Promise.all([
    prettier.resolveConfigFile(file),
    prettier.resolveConfig(file, { editorconfig: true }),
  ]).catch((cause: unknown) => {
    throw new InputError(`The project's prettier settings cannot be read: ${messageOf(cause)}`, { cause });
  });
  // Only layout: plugins and pragmas may add, drop or skip code.
  const { plugins, insertPragma, requirePragma, rangeStart, rangeEnd, endOfLine, ...layout } = config ?? {};
  const options = {
    ...(configFile ? {} : WITHOUT_CONFIG),
    ...layout,
    parser: 'babel-ts',
    embeddedLanguageFormatting: 'off' as const,
  };
  const style = JSON.stringify(options);
  const format: Format = (code) => {
    if (recent.size >= MOST_REMEMBERED) recent.clear();
    const formatted = recent.get(style + code) ?? prettier.format(code, options);
    recent.set(style + code, formatted);
    return formatted;
  };
  return { format, newline: endOfLine === 'crlf' ? '\r\n' : '\n' };
}
