import type { PageNode, Snapshot } from '../page/node.js';
import { wordsOf } from '../support/text.js';
import type { Fingerprint } from './fingerprint.js';
import { areNouns, compareWording, type Wording } from './meaning.js';
import { belongsTo, keyOf, nodesShowing, recordOf } from './records.js';
import { fold } from './steady.js';
import { idStem, namesOf, readsAs, traitsOf } from './traits.js';

export type Agreement = 'agrees' | 'differs' | 'unknown';

export interface Comparison {
  wording: Wording;
  id: Agreement;
  does: Agreement;
}

export function compare(old: Fingerprint, snapshot: Snapshot, node: PageNode): Comparison {
  const now = traitsOf(snapshot, node);
  let wording = old.name && readsAs(node, old.name) ? 'same' : compareWording(old.name ?? '', now.name);
  // A field that lost its caption may have kept its placeholder, and an icon that gained a name its glyph.
  const oldNames = [old.name ?? '', ...(old.labels ?? [])].map(fold);
  if (wording === 'unrelated' && namesOf(node).some((name) => oldNames.includes(fold(name)))) wording = 'extended';
  const id = !old.id || !now.id ? 'unknown' : idStem(old.id) === idStem(now.id) ? 'agrees' : 'differs';
  return { wording, id, does: compareFunctions(old.does ?? '', now.does) };
}

function compareFunctions(old: string, now: string): Agreement {
  if (!old || !now || old.startsWith('name=') !== now.startsWith('name=')) return 'unknown';
  if (old.replace(/\/(?=$|\?)/, '') === now.replace(/\/(?=$|\?)/, '')) return 'agrees';
  const spell = (does: string): string => wordsOf(does.replace(/^name=/, '')).join(' ');
  return ['same', 'reworded'].includes(compareWording(spell(old), spell(now))) ? 'unknown' : 'differs';
}

/** Why the node cannot be the target, whoever proposes it. */
export function vetoOf(old: Fingerprint, snapshot: Snapshot, node: PageNode): string | undefined {
  const { wording, id, does } = compare(old, snapshot, node);
  const now = traitsOf(snapshot, node);
  const leadsAlike = does === 'agrees' && now.does.startsWith('/') && areNouns(old.name ?? '', now.name);
  if (wording === 'changed' && !leadsAlike) return `its name does not mean what "${old.name}" meant`;
  if (Boolean(old.role?.endsWith(':password')) !== now.role.endsWith(':password'))
    return 'only one of the two is a password field';
  if (wording === 'same' && old.name) return undefined;
  if (does === 'differs') return `it does something else (${now.does}, not ${old.does})`;
  if (id === 'differs' && compareWording(wordsOf(old.id!).join(' '), wordsOf(now.id).join(' ')) === 'changed') {
    return `it does something else (its id is ${now.id}, not ${old.id})`;
  }
  if (old.listed && !keepsItsKey(old, node, { wording, id, does })) return `it names another record than "${old.name}"`;
  return undefined;
}

/** The name of a record is data. It may be worded anew only where a mark shows that it is a fixed entry of a menu. */
function keepsItsKey(old: Fingerprint, node: PageNode, { wording, id, does }: Comparison): boolean {
  if (namesOf(node).some((name) => fold(name) === fold(old.name ?? ''))) return true;
  const isMarked = id === 'agrees' || (does === 'agrees' && !/#(?![/!\w])/.test(old.does!));
  if (isMarked && !/\d|\*/.test(old.does ?? '')) return true;
  if (does === 'agrees') return wording === 'reworded' || wording === 'extended';
  return wording === 'reworded';
}

/** Whether the node is in the record that the target was in, as far as that mattered. */
export function recordTest(old: Fingerprint, snapshot: Snapshot): (node: PageNode) => boolean {
  if (old.row === undefined) return () => true;
  const keys = nodesShowing(snapshot, old.row);
  const isInRow = (node: PageNode): boolean => keys.some((key) => belongsTo(snapshot, node, key));
  return (node) => {
    const { wording, does } = compare(old, snapshot, node);
    // It had namesakes, and one that leads elsewhere is one of them.
    if (old.repeated && does === 'differs') return false;
    if (isInRow(node)) return true;
    // A field's own name outlives the caption of its section.
    if (does === 'agrees' && !recordOf(node) && /^name=[^#]+$/.test(old.does!) && node.use !== 'click') return true;
    if (old.repeated) return false;
    const record = recordOf(node);
    const key = record && keyOf(snapshot, record);
    return !key || record.text === node.text || (wording === 'same' && does === 'agrees');
  };
}
