// Where a step's own words enter a secret, and the same words with `${NAME}` in its place.
import { distance } from 'fastest-levenshtein';
import type { Step } from '../features/scenario.js';
import { readStep } from '../resolve/grammar/read.js';
import { likelySecrets, type Literal } from '../secrets/literals.js';
import { isSecretName } from '../secrets/names.js';
import { escapeRegExp, wordsOf } from '../support/text.js';

const PASSWORD_WORDS = ['password', 'passwort', 'kennwort', 'contraseña', 'passphrase'];
const MARK = 'x7-mark';

/** The values that a step types, each with the label that it gives their field. */
export function entriesOf(step: Step, language: string): { label: string; value: string; quoted: boolean }[] {
  const intents = readStep(step, language).flatMap((reading) => reading.intents);
  return intents.flatMap((intent) => {
    if (!('do' in intent)) return [];
    if (intent.do === 'fill')
      return [{ label: intent.field?.label?.text ?? '', value: intent.value.text, quoted: intent.value.quoted }];
    if (intent.do !== 'fillTable') return [];
    return (step.table ?? []).map(([label = '', value = '']) => ({ label, value, quoted: true }));
  });
}

/** The literals that a step calls secret, also under a mistyped label. Its parts are not looked at. */
export function secretLiterals(step: Step, language: string): Literal[] {
  const isPassword = (word: string): boolean =>
    PASSWORD_WORDS.some((known) => distance(word, known) <= 2 && word !== 'passport');
  const typed = entriesOf(step, language).filter(({ label, value, quoted }) => {
    // Without quotes, "a valid password" is no value.
    const isLiteral = value.trim() !== '' && !value.includes('${') && (quoted || /^\S*[\d_!@#$%*]\S*$/.test(value));
    return isLiteral && !isSecretName(value.replace(/\S*\d\S*/g, '')) && isPassword(wordsOf(label).at(-1) ?? '');
  });
  return [...likelySecrets({ ...step, parts: [] }), ...typed.map(({ value }) => ({ value, name: 'PASSWORD' }))];
}

/** The step with `${name}` where it enters the value. In `"admin" with the password "admin"`, that is one place. */
export function withPlaceholder(step: Step, value: string, name: string, language: string): Step {
  const places = placesOf(step, value);
  const isEntry = (place: number): boolean =>
    secretLiterals(replaced(step, value, MARK, [place]), language).some((literal) => literal.value === MARK);
  const entered = places.length > 1 ? places.filter(isEntry) : [];
  return replaced(step, value, `\${${name}}`, entered.length > 0 ? entered : places);
}

function placesOf(step: Step, value: string): number[] {
  const places: number[] = [];
  rewrite(step, value, (found) => (places.push(places.length), found));
  return places;
}

function replaced(step: Step, value: string, replacement: string, places: number[]): Step {
  let place = 0;
  return rewrite(step, value, (found) => (places.includes(place++) ? replacement : found));
}

/** Changes each whole quotation, cell or doc string that is the value; failing those, each bare word. */
function rewrite(step: Step, value: string, change: (found: string) => string): Step {
  const spelled = escapeRegExp(value).replace(/["']/g, '\\\\?$&');
  const quoted = new RegExp(`(?<=["'“‘„«])${spelled}(?=["'”’“»])`, 'g');
  const bare = new RegExp(`(?<=^|\\s)${spelled}(?=[.,]?(\\s|$))`, 'g');
  const whole = (text: string): string => (text === value ? change(text) : text);
  const isElsewhere = step.docString === value || step.table?.flat().includes(value) || step.text.match(quoted);
  return {
    ...step,
    text: step.text.replace(isElsewhere ? quoted : bare, change),
    ...(step.table && { table: step.table.map((row) => row.map(whole)) }),
    ...(step.docString !== undefined && { docString: whole(step.docString) }),
  };
}
