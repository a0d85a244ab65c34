export interface Place {
  /** Relative to the project's root, with forward slashes. */
  file: string;
  line?: number;
}

export interface Warning {
  message: string;
  place?: Place;
}

/** Bad usage, input or environment. The command stops with exit code 2. */
export class InputError extends Error {
  readonly place: Place | undefined;
  readonly hint: string | undefined;

  constructor(message: string, details: { place?: Place; hint?: string; cause?: unknown } = {}) {
    super(message, { cause: details.cause });
    this.name = 'InputError';
    this.place = details.place;
    this.hint = details.hint;
  }
}

export type Reason = 'false' | 'not-found' | 'ambiguous' | 'not-understood' | 'replay' | 'environment';

/** Something that the page offered instead of what a step asked for. */
export interface Candidate {
  description: string;
  /** A whole step, without its keyword, that would select this candidate. */
  wording?: string;
}

export interface Failure {
  reason: Reason;
  message: string;
  candidates?: Candidate[];
  hint?: string;
}

/** One step failed. Its scenario stops and the others go on. */
export class StepError extends Error {
  readonly failure: Failure;

  constructor(reason: Reason, message: string, details: Pick<Failure, 'candidates' | 'hint'> = {}) {
    super(message);
    this.name = 'StepError';
    this.failure = { reason, message, ...details };
  }
}

export function failedFor(error: unknown, ...reasons: Reason[]): error is StepError {
  return error instanceof StepError && reasons.includes(error.failure.reason);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error in full, for a report: where, what, and what to do about it. */
export function problemText(error: unknown): string {
  const { place, hint } = error instanceof InputError ? error : ({} as Partial<InputError>);
  const where = place ? `${place.file}${place.line === undefined ? '' : `:${place.line}`}: ` : '';
  return `${where}${messageOf(error)}${hint ? `\n${hint}` : ''}`;
}
