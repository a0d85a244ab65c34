import { distance } from 'fastest-levenshtein';
import type { Action } from '../actions/action.js';
import { secretsIn } from '../actions/texts.js';
import type { Value } from '../actions/value.js';
import type { Step } from '../features/scenario.js';
import type { Snapshot } from '../page/node.js';
import { isMaskable } from '../secrets/echo.js';
import { namesIn, textsOf, withParts } from '../secrets/needed.js';
import type { Secrets } from '../secrets/secrets.js';
import { escapeRegExp } from '../support/text.js';
import { mapStrings, withoutEchoes, type Echo } from './echoes.js';
import { entriesOf, secretLiterals, withPlaceholder } from './entered.js';
import type { StepResult } from './result.js';

/** The secrets of one scenario: finds the literal ones, and keeps all of them out of its results. */
export class Privacy {
  /** Values by name. */
  private readonly used = new Map<string, string>();
  /** Those that a step spells out. */
  private readonly literals = new Map<string, string>();

  constructor(
    private readonly secrets: Secrets,
    private readonly language: string,
  ) {}

  /** Reads a secret, which is masked from now on. */
  read = (name: string): string | undefined => {
    const value = this.secrets.get(name);
    if (value !== undefined) this.used.set(name, value);
    return value;
  };

  mask = (text: string): string => this.secrets.mask(text);

  /** The secrets that are long enough to be recognised wherever they come back. */
  get echoes(): Echo[] {
    return [...this.used].flatMap(([secret, text]) => (isMaskable(text) ? { part: { secret }, text } : []));
  }

  /** Makes a literal a secret, and returns the value that reads it. */
  adopt(value: string, suggestedName: string): Value {
    return [{ secret: this.nameOf(value, suggestedName) }];
  }

  /** The step as resolvers get it: `${NAME}` stands where its words call a literal a password. */
  hide(step: Step): Step {
    let hidden = step.parts ? { ...step, parts: step.parts.map((part) => this.hide(part)) } : step;
    // Another scenario may be the one that calls it a password, and the environment may hold it too.
    for (const value of textsOf(step).flatMap((text) => this.secrets.plannedIn(text))) this.nameOf(value, 'PASSWORD');
    textsOf(step).map(this.mask).flatMap(namesIn).forEach(this.read);
    const literals = withParts([step]).flatMap((each) => secretLiterals(each, this.language));
    for (const [value, name] of new Map(literals.toReversed().map(({ value, name }) => [value, name]))) {
      hidden = withPlaceholder(hidden, value, this.nameOf(value, name), this.language);
    }
    return hidden;
  }

  /** A step that failed or was skipped may still have meant one of this page's password fields. */
  adoptMeantFor(page: Snapshot | undefined, step: Step): string[] {
    const fields = page?.nodes.filter((node) => node.attributes.type === 'password') ?? [];
    const labels = fields.flatMap((field) => field.labels.map(({ text }) => text.toLowerCase()));
    const isNear = (label: string): boolean => labels.some((known) => distance(label, known) <= known.length / 3);
    return withParts([step])
      .flatMap((each) => entriesOf(each, this.language))
      .filter(({ label, value, quoted }) => quoted && value && !value.includes('${') && isNear(label.toLowerCase()))
      .map(({ value }) => this.nameOf(value, 'PASSWORD'));
  }

  /** The result as it may leave the worker. `entered` names secrets that the step holds though no action reads them. */
  publish(result: StepResult, entered: readonly string[]): StepResult {
    const own = [...new Set([...secretsIn(result.actions), ...entered, ...textsOf(result.step).flatMap(namesIn)])];
    const maskOwn = (text: string): string =>
      own.reduce(
        (masked, name) => masked.replaceAll(`"${this.used.get(name)}"`, () => `"\${${name}}"`),
        this.mask(text),
      );
    const { failure } = result;
    return {
      ...result,
      step: this.maskStep(result.step, own),
      actions: result.actions.map((action): Action => withoutEchoes(action, this.echoes)),
      evidence: mapStrings(result.evidence, this.mask),
      ...(failure && { failure: { ...mapStrings(failure, maskOwn), reason: failure.reason } }),
      warnings: result.warnings.map(maskOwn),
      notes: result.notes.map(maskOwn),
    };
  }

  /** An Outline's title may hold an example's password, however short. */
  maskTitle(title: string): string {
    const short = [...this.literals].filter(([, value]) => value.length < 4);
    const alone = (value: string): RegExp => new RegExp(`(?<![\\w#])${escapeRegExp(value)}(?!\\w)`, 'g');
    return short.reduce((text, [name, value]) => text.replace(alone(value), () => `\${${name}}`), this.mask(title));
  }

  private maskStep(step: Step, entered: readonly string[]): Step {
    let masked = step;
    for (const name of entered) {
      const value = this.used.get(name);
      const isSpelledOut = value !== undefined && !textsOf(masked).flatMap(namesIn).includes(name);
      if (isSpelledOut) masked = withPlaceholder(masked, value, name, this.language);
    }
    const { text, table, docString, parts } = masked;
    return {
      ...masked,
      text: this.mask(text),
      ...(table && { table: mapStrings(table, this.mask) }),
      ...(docString !== undefined && { docString: this.mask(docString) }),
      ...(parts && { parts: parts.map((part) => this.maskStep(part, entered)) }),
    };
  }

  private nameOf(value: string, suggestedName: string): string {
    const name = this.secrets.adopt(value, suggestedName);
    this.literals.set(name, value);
    this.read(name);
    return name;
  }
}
