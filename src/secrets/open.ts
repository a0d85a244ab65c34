import { isMaskable } from './echo.js';
import { quotedIn, likelySecrets } from './literals.js';
import { Masker } from './mask.js';
import { isSecretName, variableName } from './names.js';
import { namesIn, secretsNeeded, textsOf, withParts } from './needed.js';
import { readDotenv } from './save.js';
import type { SecretPlan, Secrets, Wording } from './secrets.js';

/** A worker passes the `plan` that the CLI made, so that all of them give a literal the same name. */
export function openSecrets(root: string, env: NodeJS.ProcessEnv = process.env, plan?: SecretPlan): Secrets {
  return new SecretStore(env, readDotenv(root), plan);
}

class SecretStore implements Secrets {
  private readonly masker = new Masker();
  private readonly added = new Map<string, string>();
  private readonly reserved = new Set<string>();
  private readonly planned: Map<string, string>;
  private readonly lastNumbers = new Map<string, number>();
  private texts: string[];

  constructor(
    private readonly env: NodeJS.ProcessEnv,
    private readonly dotenv: Map<string, string>,
    plan: SecretPlan | undefined,
  ) {
    this.planned = new Map(plan?.names);
    this.texts = plan?.texts ?? [];
    for (const name of dotenv.keys()) if (isSecretName(name)) this.get(name);
    for (const [name, value] of Object.entries(plan?.adopted ?? {})) this.keep(name, value);
    this.reserve(plan?.reserved ?? []);
  }

  // Arrow functions, because callers hand them on.

  get = (name: string): string | undefined => {
    const value = this.lookUp(name);
    if (value !== undefined) this.masker.add(name, value);
    return value;
  };

  mask = (text: string): string => this.masker.mask(text);

  adopt = (value: string, suggestedName: string): string => {
    const name = this.planned.get(value) ?? this.masker.nameOf(value) ?? this.nameByPlace(value, suggestedName);
    this.keep(name, value);
    return name;
  };

  keep(name: string, value: string): boolean {
    if (this.lookUp(name) === undefined) this.added.set(name, value);
    // The environment may override what `.env` holds for a literal.
    return this.get(name) === value || this.dotenv.get(name) === value;
  }

  reserve(names: Iterable<string>): void {
    for (const name of names) {
      this.reserved.add(name);
      this.get(name);
    }
  }

  adopted(): Record<string, string> {
    return Object.fromEntries(this.added);
  }

  plannedIn(text: string): string[] {
    // A shorter one could be an accident.
    return [...this.planned.keys()].filter((value) => value.length >= 6 && text.includes(value) && isMaskable(value));
  }

  plan(steps: readonly Wording[]): SecretPlan {
    const all = withParts(steps);
    this.texts = [...new Set(all.map((step) => textsOf(step).join('\n')))];
    for (const name of this.texts.flatMap(namesIn)) if (this.lookUp(name) === undefined) this.reserved.add(name);
    for (const step of steps) this.reserve(secretsNeeded([step]).keys());
    all.forEach((step, index) => {
      for (const { value, name } of likelySecrets(step)) {
        if (this.planned.has(value)) continue;
        const owner = ownerOf(value, [step, all[index - 1]]);
        const chosen =
          this.masker.nameOf(value) ?? this.freeName(value, name, owner && variableName(`${owner} ${name}`));
        this.planned.set(value, chosen);
        this.reserved.add(chosen);
      }
    });
    return { adopted: this.adopted(), reserved: [...this.reserved], names: [...this.planned], texts: this.texts };
  }

  /** An empty variable counts as missing: that is how CI passes a secret which nobody has set. */
  private lookUp(name: string): string | undefined {
    const fromEnv = Object.hasOwn(this.env, name) ? this.env[name] : undefined;
    return this.added.get(name) ?? (fromEnv || this.dotenv.get(name) || undefined);
  }

  private nameByPlace(value: string, suggestedName: string): string {
    const quoted = this.texts.findIndex((text) => quotedIn(text).includes(value));
    const place = quoted >= 0 ? quoted : this.texts.findIndex((text) => text.includes(value));
    const name = variableName(suggestedName);
    return this.freeName(value, place < 0 ? name : `${name}_${place + 1}`);
  }

  private freeName(value: string, name: string, alternative?: string): string {
    const isFree = (candidate: string): boolean => {
      const held = this.lookUp(candidate);
      return held === undefined ? !this.reserved.has(candidate) : held === value;
    };
    if (isFree(name)) return name;
    if (alternative && isFree(alternative)) return alternative;
    let number = this.lastNumbers.get(name) ?? 2;
    while (!isFree(`${name}_${number}`)) number++;
    this.lastNumbers.set(name, number);
    return `${name}_${number}`;
  }
}

/** The user name that goes with a password, unless it would hint at it. */
function ownerOf(value: string, steps: (Wording | undefined)[]): string | undefined {
  const secret = value.toLowerCase();
  return steps
    .flatMap((step) => (step && !/\b(click|press|see|select)/i.test(step.text) ? quotedIn(step.text) : []))
    .map((text) => text.replace(/@.*/, '').toLowerCase())
    .filter((word) => /^[a-z][\w.-]{1,19}$/.test(word) && !isSecretName(word) && !/^(user_?name|e-?mail)$/.test(word))
    .find((word) => !secret.includes(word) && !word.includes(secret));
}
