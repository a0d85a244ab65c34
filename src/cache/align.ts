import type { Step } from '../features/scenario.js';
import type { Compiled } from '../steps/result.js';
import type { CachedStep } from './format.js';

const REFERS_BACK = /\b(it|its|them|that|this|these|those|same|there|again|previous|eso|lo|mismo|es|ihn|dies\w*)\b/i;
const NAMES_A_FIELD = /\b(in|into|as|to|for|with|on|en|con|como|mit|als)\b/i;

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
  cached: readonly CachedStep[],
  places: (number | undefined)[],
): (Compiled | undefined)[] {
  let isShifted = false;
  return steps.map((step, index) => {
    const place = places[index];
    const followsSame = place === 0 ? index === 0 : place !== undefined && places[index - 1] === place - 1;
    isShifted ||= !followsSame;
    const old = place === undefined ? undefined : cached[place];
    const compiled = old?.status === 'passed' ? old : old?.spare;
    if (!compiled || (isShifted && leansOnEarlier(step, compiled, followsSame))) return undefined;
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

/** "It should contain…", or a bare `type penguins`, which goes to the field that has the focus. */
function leansOnEarlier(step: Step, { actions }: Compiled, followsSame: boolean): boolean {
  const words = step.text
    .replace(/"[^"]*"|“[^“”]*”/g, '')
    .replace(/\b(verif\w+|check\w*|see\w*|ensure\w*) that\b/gi, '');
  const types = actions.some((action) => ['fill', 'type', 'press'].includes(action.kind) && 'target' in action);
  return REFERS_BACK.test(words) || (!followsSame && types && !step.table && !step.parts && !NAMES_A_FIELD.test(words));
}

function withoutAnswer(action: Compiled['actions'][number]): Compiled['actions'][number] {
  const { causes, ...rest } = action;
  const others = causes?.filter(({ event }) => event !== 'dialog') ?? [];
  return others.length > 0 ? { ...rest, causes: others } : rest;
}
