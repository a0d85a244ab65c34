/** The secrets of one run: read from the environment, then `.env`, and masked wherever text leaves. */
export interface Secrets {
  /** The value of `${name}`, which is masked from now on. Undefined when it is not set. */
  get(name: string): string | undefined;
  /** Adopts a literal that is a secret, and returns its variable's name. Writes nothing. */
  adopt(value: string, suggestedName: string): string;
  /** What `adopt` added, which belongs in `.env`. */
  adopted(): Record<string, string>;
  /** Replaces every known value, also encoded, by `${NAME}`. Values too short to mask everywhere are left. */
  mask(text: string): string;
}
