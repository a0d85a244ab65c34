import { messageOf } from '../support/errors.js';
import { normalize, truncate } from '../support/text.js';
import { OversizeReply } from './transport.js';

/** Why a request failed, whichever SDK made it. */
export interface Trouble {
  kind: 'busy' | 'rejected' | 'key' | 'address' | 'unreachable' | 'silent' | 'oversize' | 'garbled';
  detail: string;
  /** How long the server asked us to wait. */
  waitMs?: number;
}

export function troubleOf(error: unknown): Trouble {
  const causes = causesOf(error);
  const detail = truncate(normalize(messageOf(causes.at(-1))), 2000);
  if (causes.some((cause) => cause instanceof OversizeReply)) return { kind: 'oversize', detail };
  const { status, headers } = error as { status?: number; headers?: Headers };
  if (status === undefined) return { kind: causes.length > 1 ? 'unreachable' : 'garbled', detail };
  if (status === 401 || status === 403) return { kind: 'key', detail };
  if (status === 404 || status < 400) return { kind: 'address', detail };
  if (status < 500 && ![408, 409, 429].includes(status)) return { kind: 'rejected', detail };
  return { kind: 'busy', detail, waitMs: waitOf(headers?.get('retry-after')) };
}

function causesOf(error: unknown): unknown[] {
  return error instanceof Error && error.cause ? [error, ...causesOf(error.cause)] : [error];
}

function waitOf(retryAfter: string | null | undefined): number | undefined {
  if (!retryAfter) return undefined;
  const ms = /^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
