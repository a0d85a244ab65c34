import { claim, type Meaning } from './meaning.js';
import { isA } from './things.js';

/** The claims that hold only of one kind of control or region. */
export const CONTROL_CLAIMS = {
  /** `the Email field shows the error "Required"` */
  remarkOn: (captures) => {
    const { thing, quoted: label } = captures;
    return thing && label && isA(thing, 'field', 'dropdown', 'checkbox')
      ? [[claim({ claim: 'see', thing: { label, scope: { relation: 'beside', thing } } }, captures)]]
      : [];
  },
  /** `the "Start" button changes to "Stop"` */
  becomes: ({ thing, quoted: label, not }) =>
    !not && thing?.label && label && isA(thing, 'button', 'link')
      ? [[claim({ claim: 'see', thing: { ...thing, label } }, {}), claim({ claim: 'see', thing }, { not: 'yes' })]]
      : [],
  /** A dialog's title is often no heading. */
  dialogTitle: (captures) => [
    [
      claim(
        {
          claim: 'see',
          thing: { label: captures.quoted, noun: 'title', scope: { relation: 'in', thing: { noun: 'dialog' } } },
        },
        captures,
      ),
    ],
  ],
  /** A folded section still shows its title, so seeing it does not make it open. */
  unfolded: (captures) => {
    const { thing } = captures;
    return thing?.label && /^(section|accordion)$/i.test(thing.nounText ?? '')
      ? [
          [
            claim(
              {
                claim: 'state',
                thing: { label: thing.label, ...(thing.scope && { scope: thing.scope }) },
                state: 'expanded',
              },
              captures,
            ),
          ],
        ]
      : [];
  },
  /** What a dropdown shows is its choice, not its offer. */
  showsChoice: (captures) => {
    const { thing: control, value: option } = captures;
    return control && option && isA(control, 'dropdown')
      ? [[claim({ claim: 'chosen', option, control }, captures)]]
      : [];
  },
} satisfies Record<string, Meaning>;
