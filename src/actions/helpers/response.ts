import type { APIResponse } from '@playwright/test';

/** A field of the JSON body, by a path such as `items[0].name`. Without a path, the body. */
export async function fieldOf(response: APIResponse, fieldPath = ''): Promise<unknown> {
  const keys = fieldPath.replace(/^\$(?=[.[]|$)/, '').match(/[^.[\]'"]+/g) ?? [];
  const text = await response.text();
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    if (keys.length === 0) return text;
    throw new Error(`The response (status ${response.status()}) is not JSON, so it has no "${fieldPath}".`);
  }
  for (const key of keys) {
    const found = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
    value = found ? (value as Record<string, unknown>)[key] : undefined;
  }
  return value;
}

export async function fieldText(response: APIResponse, fieldPath: string): Promise<string> {
  const value = await fieldOf(response, fieldPath);
  if (value === undefined) throw new Error(`The response has no "${fieldPath}".`);
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** How many items, keys or characters the field has. */
export async function fieldSize(response: APIResponse, fieldPath = ''): Promise<number> {
  const value = await fieldOf(response, fieldPath);
  if (value === null) return 0;
  if (typeof value === 'string' || typeof value === 'object') return Object.keys(value).length;
  throw new Error(`The response has no list, object or text at "${fieldPath}".`);
}

export function headerOf(response: APIResponse, name: string): string | undefined {
  return response.headers()[name.toLowerCase()];
}
