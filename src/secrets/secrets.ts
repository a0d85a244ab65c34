/** The secrets of one run: read from the environment, then `.env`, and masked wherever text leaves. */
export interface Secrets {
  /** The value of `${name}`, which is masked from now on. Undefined when it is not set. */
  get(name: string): string | undefined;
  /** Adopts a literal that is a secret, and returns its variable's name. Writes nothing. */
  adopt(value: string, suggestedName: string): string;
  /** Adopts a literal under a name that a worker or an earlier run gave it. False if the name holds another value. */
  keep(name: string, value: string): boolean;
  /** Keeps `adopt` from giving these names, which steps or specs already read, to another value. */
  reserve(names: Iterable<string>): void;
  /** What `adopt` and `keep` added, which belongs in `.env`. */
  adopted(): Record<string, string>;
  /** Replaces every known value, also encoded, by `${NAME}`. Values too short to mask everywhere are left. */
  mask(text: string): string;
  /** The planned literals that this text holds, although it may not call them secrets. */
  plannedIn(text: string): string[];
  /** Settles what the literals in these steps will be called if they are adopted. */
  plan(steps: readonly Wording[]): SecretPlan;
}

/** The words of a step. */
export interface Wording {
  text: string;
  table?: string[][];
  docString?: string;
  parts?: Wording[];
}

/** Lets workers and shards choose the same names without talking. It holds secrets, so it is never stored. */
export interface SecretPlan {
  adopted: Record<string, string>;
  reserved: string[];
  /** Value and name of each literal that its step calls a secret. */
  names: [string, string][];
  /** Every distinct step. Any other literal is numbered by the first that holds it. */
  texts: string[];
}
