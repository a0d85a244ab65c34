import { meaningOf, outlineOf, textOf, type Block, type Outline, type Piece } from './update-outline.js';
import { interleave, keyOf, pairWith } from './update-pair.js';

export interface Conflict {
  /** In the spec as it is on disk. */
  line: number;
  message: string;
}

interface Merged {
  text: string;
  conflicts: Conflict[];
  /** False if `text` lacks a change, because its test was moved out of reach. */
  isWhole: boolean;
}

/** One block as it was generated before, as it is on disk, and as it is generated now. */
interface Versions {
  before?: Block;
  edited?: Block;
  now?: Block;
}

/** Applies the changes from `before` to `now` to the edited spec. Where both changed the same thing, `now` wins. */
export function mergeSpecs(file: string, texts: Record<keyof Versions, string>): Merged {
  const edited = outlineOf(texts.edited, file);
  const before = outlineOf(texts.before, file);
  const now = texts.now === texts.before ? before : outlineOf(texts.now, file);
  const merger = new Merger(before, edited);
  const merged = merger.mergeLists(before.blocks, edited.blocks, now.blocks, 1);
  return {
    text: merged.trimStart() + /\s*$/.exec(texts.edited.slice(-20))![0],
    conflicts: merger.conflicts,
    isWhole: merger.isWhole,
  };
}

export function isOnlyReformatted(file: string, edited: string, generated: string): boolean {
  const meaning = (text: string): string => outlineOf(text, file).blocks.map(meaningOf).join(';');
  return meaning(edited) === meaning(generated);
}

class Merger {
  readonly conflicts: Conflict[] = [];
  isWhole = true;
  /** Names that hand-written code uses, and those that they need in turn. Their declarations stay. */
  private readonly wanted: Set<string>;
  private readonly importedByHand: Set<string>;

  constructor(
    before: Outline,
    private readonly edited: Outline,
  ) {
    const more = [...edited.identifiers].filter(([name, count]) => count > (before.identifiers.get(name) ?? 0));
    this.wanted = new Set(more.map(([name]) => name));
    const declared = new Map(
      before.blocks.filter(({ kind }) => kind === 'declaration').map((block) => [block.name, block]),
    );
    for (const name of this.wanted) for (const used of declared.get(name)?.uses ?? []) this.wanted.add(used);
    const imports = ({ blocks }: Outline): [string, string][] =>
      blocks.flatMap((block) =>
        [...(block.specifiers?.keys() ?? [])].map((name): [string, string] => [name, block.name]),
      );
    const generated = new Map(imports(before));
    this.importedByHand = new Set(
      imports(edited).flatMap(([name, module]) => (generated.get(name) === module ? [] : name)),
    );
  }

  /** `line` is where the list begins on disk. */
  mergeLists(before: Block[], edited: Block[], now: Block[], line: number): string {
    const ofOrigin = new Map(before.map((block): [Block, Versions] => [block, { before: block }]));
    const added = new Map<string, Versions>();
    const versionsOf = (side: 'edited' | 'now', blocks: Block[]): Versions[] => {
      const origins = pairWith(before, blocks);
      return blocks.map((block) => {
        const twin = side === 'now' ? added.get(keyOf(block)) : undefined;
        const versions = (origins.has(block) ? ofOrigin.get(origins.get(block)!) : twin?.now ? undefined : twin) ?? {};
        if (!versions.before && side === 'edited') added.set(keyOf(block), versions);
        versions[side] = block;
        return versions;
      });
    };
    const [onDisk, generated] = [versionsOf('edited', edited), versionsOf('now', now)];
    const stayed = [...ofOrigin.values()].filter((versions) => versions.now);
    const isReordered = generated
      .filter((versions) => versions.before)
      .some((versions, index) => versions !== stayed[index]);
    const wished = afterSetUp(generated, onDisk);
    const ordered = isReordered ? interleave(wished, onDisk) : interleave(onDisk, wished);
    const gone = [...ofOrigin.values()].filter((versions) => !versions.edited && !versions.now);

    let text = '';
    let isAfterNew = false;
    for (const versions of [...ordered, ...gone]) {
      line = versions.edited?.line ?? line;
      const merged = this.mergeBlock(versions, line);
      const lead = (versions.edited ?? versions.now)?.lead ?? '';
      const needsBreak = (isAfterNew || !versions.edited) && !lead.includes('\n');
      if (merged !== undefined) text += (needsBreak ? '\n' : lead) + merged;
      isAfterNew = merged === undefined || !versions.edited;
    }
    return text;
  }

  /** Undefined leaves the block out. */
  private mergeBlock({ before, edited, now }: Versions, line: number): string | undefined {
    const block = (edited ?? now ?? before)!;
    if (block.kind === 'import' && [before, edited, now].every((version) => !version || version.specifiers)) {
      return this.mergeImport({ before, edited, now });
    }
    if (!edited) return this.restore(before, now, line);
    if (!now && (!before || this.isWanted(before))) return textOf(edited);
    if (!now) {
      if (!isSame(before!, edited)) this.conflict(line, block, 'was edited by hand, and is no longer generated');
      return undefined;
    }
    if (before && isSame(before, now)) return textOf(edited);
    if (isSame(edited, now)) return textOf(edited);
    if (!before) {
      this.conflict(line, block, 'was written by hand, and is now generated differently');
      return textOf(now);
    }
    if (block.kind !== 'test' && block.kind !== 'describe' && isSame(before, edited)) return textOf(now);

    let isClash = false;
    const pick = (pieceOf: (version: Block) => Piece): string => {
      const [old, mine, next] = [pieceOf(before), pieceOf(edited), pieceOf(now)];
      if (next.meaning === old.meaning || next.meaning === mine.meaning) return mine.text;
      isClash ||= mine.meaning !== old.meaning;
      return next.text;
    };
    const body =
      block.kind === 'step' ? pick(bodyOf) : this.mergeLists(before.children, edited.children, now.children, line);
    const text = pick(({ head }) => head) + body + pick(({ tail }) => tail);
    if (isClash) this.conflict(line, block, 'was edited by hand, and has also changed');
    return text;
  }

  /** A block that is not where it was on disk, or is new. A scenario always has its test. */
  private restore(before: Block | undefined, now: Block | undefined, line: number): string | undefined {
    const isChanged = before && (!now || !isSame(before, now));
    const isMoved = (block: Block): boolean =>
      block.kind === 'test'
        ? this.edited.titles.has(block.name)
        : block.kind === 'describe' && block.children.some(isMoved);
    if (before && isMoved(before)) {
      if (isChanged) this.conflict(line, before, 'was moved by hand, and has also changed');
      this.isWhole &&= !isChanged;
      return undefined;
    }
    if (!now) return undefined;
    if (before?.kind === 'step' && isChanged) this.conflict(line, before, 'was removed by hand, and has also changed');
    return !before || isChanged || now.kind === 'test' || now.kind === 'describe' ? textOf(now) : undefined;
  }

  private mergeImport({ before, edited, now }: Versions): string | undefined {
    const has = (version: Block | undefined, name: string): boolean => version?.specifiers!.has(name) ?? false;
    const isDropped = (name: string): boolean => has(before, name) && !has(now, name) && !this.wanted.has(name);
    const kept = [...(edited?.specifiers ?? [])].filter(([name]) => !isDropped(name));

    const fresh = [...(now?.specifiers ?? [])].filter(([name]) => !has(before, name) && !this.importedByHand.has(name));
    if (edited && fresh.length === 0 && kept.length === edited.specifiers!.size) return textOf(edited);
    const texts = new Map([...kept, ...fresh]);
    const names = interleave([...new Map(kept).keys()], [...(now?.specifiers!.keys() ?? [])]);
    const specifiers = names.flatMap((name) => texts.get(name) ?? []);
    return specifiers.length === 0
      ? undefined
      : textOf((edited ?? now)!).replace(/\{[^}]*\}/, () => `{ ${specifiers.join(', ')} }`);
  }

  private isWanted({ kind, name, uses = [] }: Block): boolean {
    return kind === 'import'
      ? uses.some((used) => this.wanted.has(used))
      : kind === 'declaration' && this.wanted.has(name);
  }

  private conflict(line: number, { kind, name }: Block, what: string): void {
    this.conflicts.push({ line, message: `${kind === 'other' ? 'This line' : `The ${kind} "${name}"`} ${what}.` });
  }
}

/** Puts the last hand-written statement above the tests ahead of them, so that a new first test comes below it. */
function afterSetUp(generated: Versions[], onDisk: Versions[]): Versions[] {
  const firstTest = (list: Versions[]): number => list.findIndex(({ edited, now }) => (edited ?? now)!.kind === 'test');
  const setUp = onDisk
    .slice(0, Math.max(0, firstTest(onDisk)))
    .findLast(({ edited }) => !edited!.head.text.startsWith('/'));
  return setUp && !setUp.now && firstTest(generated) >= 0
    ? generated.toSpliced(firstTest(generated), 0, setUp)
    : generated;
}

function isSame(a: Block, b: Block): boolean {
  return a === b || meaningOf(a) === meaningOf(b);
}

function bodyOf({ children }: Block): Piece {
  return {
    text: children.map((child) => child.lead + textOf(child)).join(''),
    meaning: children.map(meaningOf).join(';'),
  };
}
