import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../config/settings.js';
import { textsOf } from '../secrets/needed.js';
import { InputError, type Place } from '../support/errors.js';
import { absolutePath, findFiles, projectPath, readText } from '../support/files.js';
import { checkLimit } from '../support/limits.js';
import { PhraseBook, type PhraseCall } from './phrase-book.js';
import { PARAMETER, readPhrases, type Phrase } from './phrase-file.js';
import { formatOf, readFeature } from './read.js';
import type { Step } from './scenario.js';

const INCLUDE =
  /^(?:\S+ ){0,2}?(?:includes?|embeds?|runs? the steps (?:in|from|of))(?: the steps (?:in|from|of))?(?: the)?(?: file)? ["'“‘]([^"“”]+)["'”’]\.?$/i;
const EMBED = /^command=embed file=(["']?)(.+)\1$/;

/** Gives steps that are phrases or includes their `parts`. One serves a whole run, and reads each file once. */
export class Expander {
  private readonly phrases = new Map<string, Phrase[]>();
  private readonly books = new Map<string, PhraseBook>();
  private readonly included = new Map<string, Step[]>();
  private readonly total = { steps: 0, characters: 0 };

  constructor(private readonly settings: Pick<Settings, 'root' | 'phrases'>) {}

  /** `steps` are one scenario's. */
  async expand(steps: readonly Step[]): Promise<Step[]> {
    const count = { steps: 0 };
    const expanded: Step[] = [];
    for (const step of steps) expanded.push(await this.expandStep(step, this.bookFor(step.file), [step.file], count));
    return expanded;
  }

  private async expandStep(written: Step, book: PhraseBook, trail: string[], count: { steps: number }): Promise<Step> {
    const place = { file: written.file, line: written.line };
    checkLimit('stepCharacters', written.text.length, place);
    const step = { ...written, text: withPlainSpaces(written.text) };
    checkLimit('stepsPerScenario', ++count.steps, place);
    checkLimit('stepsPerRun', ++this.total.steps, place);
    checkLimit('expandedCharacters', (this.total.characters += textsOf(step).join('').length), place);
    const file = this.includedBy(step);
    const call = file ? undefined : book.find(step);
    if (!file && !call) return step;

    const source = file ?? `${call!.phrase.file}:${call!.phrase.line}`;
    if (trail.includes(source)) {
      throw new InputError(`These steps never end: ${[...trail.slice(trail.indexOf(source)), source].join(' → ')}.`, {
        place,
      });
    }
    checkLimit('includeDepth', trail.length, place);
    if (step.table || step.docString !== undefined) {
      throw new InputError(`${call ? 'A phrase' : 'An include'} takes no table or doc string.`, { place });
    }
    const parts: Step[] = [];
    for (const part of call
      ? call.phrase.steps.map((step) => filledIn(step, call))
      : await this.stepsIn(file!, place)) {
      const expanded = await this.expandStep(part, book, [...trail, source], count);
      parts.push(...(expanded.parts ?? [expanded]));
    }
    return { ...step, parts, ...(call?.phrase.signsIn && { signsIn: true }) };
  }

  /** The path is relative to the including file, or else to the project. */
  private includedBy(step: Step): string | undefined {
    const text = step.text.replace(/\s+/g, ' ');
    const named = INCLUDE.exec(text)?.[1];
    const given = EMBED.exec(text)?.[2] ?? (named && formatOf(named) ? named : undefined);
    if (given === undefined) return undefined;
    const { root } = this.settings;
    const found = [path.dirname(absolutePath(root, step.file)), root]
      .map((from) => absolutePath(from, given))
      .find(existsSync);
    if (found) return projectPath(root, found);
    throw new InputError(`There is no file "${given}" to include.`, {
      place: { file: step.file, line: step.line },
      hint: "Give its path from this file's folder, or from the project's root.",
    });
  }

  private async stepsIn(file: string, place: Place): Promise<Step[]> {
    if (!this.included.has(file)) {
      const { scenarios } = await readFeature(readText(absolutePath(this.settings.root, file), file), file);
      if (scenarios.length !== 1 || scenarios[0]!.steps.length === 0) {
        throw new InputError(`To be included, ${file} must hold exactly one scenario, with steps.`, { place });
      }
      this.included.set(file, scenarios[0]!.steps);
    }
    return this.included.get(file)!;
  }

  /** The configured phrases, and those in the feature's folder and in each above it, up to the project's root. */
  private bookFor(feature: string): PhraseBook {
    const folder = path.posix.dirname(feature);
    if (!this.books.has(folder)) {
      const { root, phrases } = this.settings;
      const isPhrases = (file: string): boolean => /\.phrases$/i.test(file);
      const above = folder.split('/').map((_, depth, names) => names.slice(0, depth + 1).join('/'));
      const nearby = ['.', ...above.filter((name) => name === folder || !name.endsWith('..'))]
        .filter((name) => existsSync(absolutePath(root, name)))
        .flatMap((name) => readdirSync(absolutePath(root, name)).map((file) => `${name}/${file}`))
        .filter((file) => isPhrases(file) && !path.basename(file).startsWith('.'));
      const files = findFiles(root, [...phrases, ...nearby], isPhrases);
      this.books.set(folder, new PhraseBook(files.flatMap((file) => this.phrasesIn(file))));
    }
    return this.books.get(folder)!;
  }

  private phrasesIn(file: string): Phrase[] {
    if (!this.phrases.has(file))
      this.phrases.set(file, readPhrases(readText(absolutePath(this.settings.root, file), file), file));
    return this.phrases.get(file)!;
  }
}

function filledIn(step: Step, { values }: PhraseCall): Step {
  const fill = (text: string): string =>
    text.replace(PARAMETER, (whole, name: string) => values.get(name)?.text ?? whole);
  const quote = (text: string): string => (text.includes('"') ? `'${text}'` : `"${text}"`);
  // A value stays one value: it is quoted wherever the phrase or its caller quoted it.
  const text = step.text.replace(/"[^"]*"|“[^“”]*”|(?<!\S)'[^']*'|\$?\{[^{}]*\}/g, (piece) => {
    if (!/^["'“]/.test(piece)) return values.get(piece.slice(1, -1))?.quoted ? quote(fill(piece)) : fill(piece);
    const inside = fill(piece.slice(1, -1));
    return inside === piece.slice(1, -1) ? piece : quote(inside);
  });
  return {
    ...step,
    text,
    ...(step.table && { table: step.table.map((row) => row.map(fill)) }),
    ...(step.docString !== undefined && { docString: fill(step.docString) }),
  };
}

/** Pasted text has tabs and non-breaking spaces between its words. In a quoted value they may be meant. */
function withPlainSpaces(text: string): string {
  return text.replace(/"[^"]*"|“[^“”]*”|[^\S\n ]/g, (piece) => (piece.length === 1 ? ' ' : piece));
}
