import type { Chain } from '../../actions/locator.js';
import { needsOf } from '../../actions/needs.js';
import { formatterFor, type Format } from '../../emit/spec/format.js';
import { copyHelpers, withoutTypes } from '../../emit/spec/helpers.js';
import type { Site, Span } from './outline.js';
import { applyEdits, byStatement, type Edit } from './rewrite.js';
import { declarationsIn } from './syntax.js';

export interface Patch {
  site: Site;
  /** The new locator. */
  code: string;
  chain: Chain;
}

/** Replaces the locators and lays out their statements anew. Every other byte stays. */
export async function patchSpec(text: string, patches: readonly Patch[], root: string, path: string): Promise<string> {
  const { format } = await formatterFor(root, path);
  const edits: Edit[] = [];
  for (const group of byStatement(patches)) {
    const { start, end } = group[0]!.site.statement;
    const inside = group.map(({ site: { locator }, code }) => ({
      start: locator.start - start,
      end: locator.end - start,
      text: code,
    }));
    const statement = applyEdits(text.slice(start, end), inside);
    edits.push({ start, end, text: await layOut(statement, text, { start, end }, format) });
  }
  const helpers = await missingHelpers(text, patches, path);
  const appended = helpers && `\n${await format(helpers)}`.replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n');
  return applyEdits(text, edits) + appended;
}

/** A new locator may call a helper, such as `words`, that the spec did not need before. */
async function missingHelpers(text: string, patches: readonly Patch[], path: string): Promise<string> {
  const { helpers } = needsOf(patches.map(({ chain }) => ({ kind: 'hover', target: chain })));
  const declared = helpers.size > 0 ? declarationsIn(text, path) : new Map();
  const missing = [...helpers].filter((name) => !declared.has(name));
  if (missing.length === 0) return '';
  const all = declarationsIn(copyHelpers(missing, '.').sources.join('\n'), path);
  const source = [...all].flatMap(([name, code]) => (declared.has(name) ? [] : code)).join('');
  return /\.[cm]?js$/.test(path) ? withoutTypes(source) : source;
}

/** Formats the statement inside as many blocks as give it the indentation that it has in the spec. */
async function layOut(statement: string, text: string, { start, end }: Span, format: Format): Promise<string> {
  const lead = text.slice(text.lastIndexOf('\n', start) + 1, start);
  const indent = /^\s*/.exec(lead)![0];
  const unit = /^[ \t]*(?=a)/m.exec(await format('{ a }'))![0];
  const depth = Math.round(indent.length / (unit.length || 1));
  const formatted = await format('{'.repeat(depth) + statement + '}'.repeat(depth));
  const lines = formatted
    .trimEnd()
    .split('\n')
    .slice(depth, depth === 0 ? undefined : -depth);
  const laidOut = lines.map((line, index) =>
    index === 0 ? line.trimStart() : line.replace(unit.repeat(depth), indent),
  );
  const ending = text[end - 1] === ';' ? ';' : '';
  return laidOut
    .join(text.includes('\r\n') ? '\r\n' : '\n')
    .replace(/;?$/, ending)
    .replace(/^;/, '');
}
