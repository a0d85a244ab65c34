import type { Step } from '../features/scenario.js';
import type { Compiled } from '../steps/result.js';
import type { CachedStep } from './format.js';
import { Changes } from './leaning.js';

/** A step as it was compiled before: in the cache, or in another scenario of this run. */
export type Precedent = Pick<
  CachedStep,
  'text' | 'table' | 'docString' | 'parts' | 'status' | 'spare' | keyof Compiled
>;

/** For each step, the index of the cached step that is the same. Order is kept, as in a diff. */
export function align(
  steps: readonly Step[],
  cached: readonly CachedStep[],
  isSame: (step: Step, old: CachedStep) => boolean,
): (number | undefined)[] {
  const width = cached.length + 1;
  // How many steps the two lists share from each pair of positions on.
  const shared = new Uint16Array((steps.length + 1) * width);
  const same = new Uint8Array(shared.length);
  for (let i = steps.length - 1; i >= 0; i--) {
    for (let j = cached.length - 1; j >= 0; j--) {
      const at = i * width + j;
      same[at] = Number(isSame(steps[i]!, cached[j]!));
      shared[at] = same[at] ? shared[at + width + 1]! + 1 : Math.max(shared[at + width]!, shared[at + 1]!);
    }
  }
  let j = 0;
  return steps.map((_, i) => {
    while (j < cached.length && !same[i * width + j] && shared[i * width + j + 1]! > shared[(i + 1) * width + j]!) j++;
    return j < cached.length && same[i * width + j] ? j++ : undefined;
  });
}

/** What each step can replay. A step whose meaning came from a neighbour that has changed gets nothing. */
export function serve(
  steps: readonly Step[],
  cached: readonly Precedent[],
  places: (number | undefined)[],
): (Compiled | undefined)[] {
  const changes = new Changes();
  let next = 0;
  return steps.map((step, index) => {
    const place = places[index];
    const followsSame = place === 0 ? index === 0 : place !== undefined && places[index - 1] === place - 1;
    if (place === undefined) changes.added(step);
    else for (const gone of cached.slice(next, place)) changes.removed(gone);
    next = place === undefined ? next : place + 1;
    const old = place === undefined ? undefined : cached[place];
    const compiled = old?.status === 'passed' ? old : old?.spare;
    if (!compiled || changes.affect(step, compiled, followsSame)) return undefined;
    // The answer to a dialog is written on the click that raises it, but belongs to a later step.
    const keepsAnswers = cached.every(
      (later, at) =>
        at <= place! ||
        !later.actions.some(({ kind }) => kind === 'answerDialog') ||
        places[index + at - place!] === at,
    );
    const answersItself = compiled.actions.some(({ kind }) => kind === 'answerDialog');
    return {
      actions: keepsAnswers || answersItself ? compiled.actions : compiled.actions.map(withoutAnswer),
      evidence: compiled.evidence,
    };
  });
}

function withoutAnswer(action: Compiled['actions'][number]): Compiled['actions'][number] {
  const { causes, ...rest } = action;
  const others = causes?.filter(({ event }) => event !== 'dialog') ?? [];
  return others.length > 0 ? { ...rest, causes: others } : rest;
}
