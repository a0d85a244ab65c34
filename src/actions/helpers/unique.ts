import { randomInt } from 'node:crypto';

/** Ten letters and digits that differ on each call. */
export function unique(): string {
  return `u${randomInt(36 ** 8, 36 ** 9).toString(36)}`;
}
