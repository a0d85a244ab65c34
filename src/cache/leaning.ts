// A step can keep its words and change its meaning, when it takes part of that from an earlier step.
import { targetOf, type Action } from '../actions/action.js';
import { valuesIn } from '../actions/texts.js';
import { describeValue } from '../actions/value.js';
import { textsOf, withParts } from '../secrets/needed.js';
import type { Wording } from '../secrets/secrets.js';
import type { Compiled } from '../steps/result.js';
import { wordsOf } from '../support/text.js';

const REFERS_BACK = /\b(it|its|them|that|this|these|those|same|there|again|previous|eso|lo|mismo|es|ihn|dies\w*)\b/i;
const NAMES_A_PLACE = /\b(in|into|as|to|for|with|on|under|within|of|en|con|como|mit|als)\b/i;
const MEANS_THE_FORM = /\b(form|formular(io)?)\b/i;
/** A step about one of these may decide where all later steps act. */
const MOVES_THE_STAGE =
  /\b(i?frame|tab|window|pop-?up|marco|pestaña|ventana|fenster|(main|parent|top|default|outer) (content|document))\b/i;

const unquoted = (text: string): string => text.replace(/"[^"]*"|“[^“”]*”/g, '');
const wordsIn = (step: Wording): string[] => withParts([step]).flatMap(textsOf).flatMap(wordsOf);

/** How a scenario's steps so far differ from those that it was compiled with. */
export class Changes {
  private isShifted = false;
  private hasMoved = false;
  private readonly lostWords = new Set<string>();

  added(step: Wording): void {
    this.isShifted = true;
    this.hasMoved ||= withParts([step]).some(({ text }) => MOVES_THE_STAGE.test(unquoted(text)));
  }

  removed(step: Wording): void {
    this.added(step);
    for (const word of wordsIn(step)) this.lostWords.add(word);
  }

  /** Whether what the next step compiled to may no longer be what it means. */
  affect(step: Wording, { actions }: Compiled, followsSame: boolean): boolean {
    if (!this.isShifted) return false;
    const words = unquoted(step.text).replace(/\b(verif\w+|check\w*|see\w*|ensure\w*) that\b/gi, '');
    if (this.hasMoved || REFERS_BACK.test(words) || this.borrows(step, actions)) return true;
    if (followsSame || step.table || step.parts) return false;
    return MEANS_THE_FORM.test(words) || (!NAMES_A_PLACE.test(words) && actions.some(followsFocus));
  }

  /** It uses a remembered value, or words of a step that is gone, without naming them itself. */
  private borrows(step: Wording, actions: Action[]): boolean {
    const own = new Set(wordsIn(step));
    const values = valuesIn(actions);
    const variables = values
      .flat()
      .flatMap((part) => (typeof part !== 'string' && 'variable' in part ? part.variable : []));
    return (
      variables.flatMap(wordsOf).some((word) => !own.has(word)) ||
      values
        .flatMap((value) => wordsOf(describeValue(value)))
        .some((word) => this.lostWords.has(word) && !own.has(word))
    );
  }
}

/** A bare `type penguins` goes to the field that has the focus, and `click Save` to that field's form. */
function followsFocus(action: Action): boolean {
  const target = targetOf(action);
  if (!target) return false;
  const isScoped = target.filter(({ by }) => !['filter', 'nth', 'and', 'or', 'frame'].includes(by)).length > 1;
  return ['fill', 'type', 'press'].includes(action.kind) || (action.kind === 'click' && isScoped);
}
