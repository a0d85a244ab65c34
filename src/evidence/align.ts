import type { PageNode, Snapshot } from '../page/node.js';
import { listIn, readRival, traitsIn, type Fingerprint, type Traits } from './fingerprint.js';
import { compareWording, type Wording } from './meaning.js';
import { fold } from './steady.js';
import { idStem, neighboursOf, readsAs, traitsOf } from './traits.js';

type Field = keyof Traits;

/** Strongest first. Each pass pairs what the earlier ones left over, and only where the fields have a value. */
const PASSES: Field[][] = [
  ['name', 'place', 'id', 'does'],
  ['name', 'place', 'does'],
  ['name', 'id'],
  ['name', 'does'],
  ['name', 'place', 'role'],
  ['name', 'place'],
  ['name', 'role'],
  ['name'],
  ['id'],
  ['does', 'place'],
  ['does'],
];

/** The old neighbourhood laid over the new one: which of today's controls is which of the old. */
export class Alignment {
  /** The rivals and the target, in their old order. */
  readonly olds: Traits[];
  readonly target: Traits;
  readonly pairs = new Map<Traits, PageNode>();
  /** Controls that a rival accounts for. None of them can be the target. */
  readonly taken = new Map<PageNode, Traits>();
  /** Controls that the evidence for the target fits equally well. */
  tied: PageNode[] = [];

  constructor(
    private readonly fingerprint: Fingerprint,
    private readonly snapshot: Snapshot,
    private readonly controls: readonly PageNode[],
  ) {
    this.target = traitsIn(fingerprint);
    this.olds = (fingerprint.rivals ?? []).map(readRival).toSpliced(fingerprint.index ?? 0, 0, this.target);
    for (const fields of PASSES) this.pairBy(fields);
    this.pairByText();
    for (const wording of ['reworded', 'extended'] as const) this.pairByWording(wording);
    this.pairNameless();
  }

  get lost(): Traits[] {
    return this.olds.filter((old) => !this.pairs.has(old));
  }

  get newcomers(): PageNode[] {
    return this.controls.filter((node) => !this.taken.has(node) && node !== this.pairs.get(this.target));
  }

  /** The stretch between the target's nearest surviving rivals: who has gone from it, and who is new in it. */
  get gap(): { lost: Traits[]; newcomers: PageNode[] } {
    const at = this.olds.indexOf(this.target);
    const first = this.olds.findLastIndex((old, index) => index < at && this.pairs.has(old));
    const last = this.olds.findIndex((old, index) => index > at && this.pairs.has(old));
    const from = this.pairs.get(this.olds[first]!)?.id ?? -1;
    const to = this.pairs.get(this.olds[last]!)?.id ?? Infinity;
    return {
      lost: this.olds.slice(first + 1, last < 0 ? undefined : last),
      newcomers: this.newcomers.filter(({ id }) => Math.min(from, to) < id && id < Math.max(from, to)),
    };
  }

  /** On how many sides, from 0 to 2, the node has the neighbours that the target had. */
  sidesKept(node: PageNode): number {
    const keeps = (old: string | undefined, direction: 1 | -1): boolean => {
      const [was, now] = [listIn(old).map(fold), neighboursOf(this.snapshot, node, direction).map(fold)];
      return was.length + now.length === 0 || was.some((text) => now.includes(text));
    };
    return Number(keeps(this.fingerprint.before, -1)) + Number(keeps(this.fingerprint.after, 1));
  }

  private pairBy(fields: Field[]): void {
    const keyOf = (traits: Traits): string | undefined => {
      const values = fields.map((field) =>
        field === 'name' ? fold(traits.name) : field === 'id' ? idStem(traits.id) : traits[field],
      );
      return values.every((value, index) => value || fields[index] === 'place') ? values.join('\n') : undefined;
    };
    const wanted = new Map<string | undefined, PageNode[]>(this.lost.map((old) => [keyOf(old), []]));
    wanted.delete(undefined);
    if (wanted.size === 0) return;
    for (const node of this.newcomers) wanted.get(keyOf(this.traits(node)))?.push(node);
    for (const [key, nodes] of wanted)
      this.settle(
        this.lost.filter((old) => keyOf(old) === key),
        nodes,
      );
  }

  private pairByText(): void {
    for (const old of this.lost.filter(({ name }) => name)) {
      const nodes = this.newcomers.filter((node) => readsAs(node, old.name));
      if (!this.pairs.has(old))
        this.settle(
          this.lost.filter(({ name }) => name === old.name),
          nodes,
        );
    }
  }

  private pairByWording(wording: Wording): void {
    const fits = (old: Traits, node: PageNode): boolean => compareWording(old.name, this.traits(node).name) === wording;
    const near = this.newcomers.length > 300 ? this.gap.newcomers.slice(0, 300) : this.newcomers;
    for (const old of this.lost.filter(({ name }) => name)) {
      const nodes = near.filter(
        (node) => !this.taken.has(node) && node !== this.pairs.get(this.target) && fits(old, node),
      );
      const claimants = this.lost.filter((other) => nodes.some((node) => fits(other, node)));
      if (claimants.length === 1) this.settle(claimants, nodes);
      else if (claimants.includes(this.target) && this.tied.length === 0) this.tied = nodes;
    }
  }

  /** Rivals without a name or a mark are known by their role alone, if that leaves no doubt. */
  private pairNameless(): void {
    for (const old of this.lost.filter((each) => !each.name && each !== this.target)) {
      const isLike = ({ name, role }: Traits): boolean => !name && role === old.role;
      const nodes = this.newcomers.filter((node) => isLike(this.traits(node)));
      if (!isLike(this.target) && nodes.length > 0) this.pair(old, nodes[0]!);
    }
  }

  private settle(olds: Traits[], nodes: PageNode[]): void {
    if (nodes.length === 0 || olds.length === 0) return;
    if (!olds.includes(this.target)) {
      // With more controls than rivals, one of them may be the target under a rival's name: none is trusted.
      olds.forEach((old, index) => nodes[index] && this.pair(old, nodes[index]));
      for (const node of nodes.slice(olds.length)) this.taken.set(node, olds[0]!);
      return;
    }
    const inPlace =
      nodes.length > 1 && nodes.length >= olds.length ? nodes.filter((node) => this.sidesKept(node) === 2) : [];
    if (olds.length === 1 && nodes.length === 1) this.pair(this.target, nodes[0]!);
    else if (inPlace.length === 1) this.pair(this.target, inPlace[0]!);
    else if (nodes.length < olds.length)
      this.settle(
        olds.filter((old) => old !== this.target),
        nodes,
      );
    else if (this.tied.length === 0) this.tied = nodes;
  }

  private pair(old: Traits, node: PageNode): void {
    this.pairs.set(old, node);
    if (old !== this.target) this.taken.set(node, old);
  }

  private traits(node: PageNode): Traits {
    return traitsOf(this.snapshot, node);
  }
}
