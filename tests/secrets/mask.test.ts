import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isMaskable } from '../../src/secrets/echo.js';
import { Masker } from '../../src/secrets/mask.js';
import { escapeRegExp } from '../../src/support/text.js';

function maskOf(values: Record<string, string>) {
  const masker = new Masker();
  for (const [name, value] of Object.entries(values)) masker.add(name, value);
  return (text: string) => masker.mask(text);
}

const base64 = (text: string) => Buffer.from(text).toString('base64');
const json = (text: string) => JSON.stringify(text).slice(1, -1);
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#x27;' };

const ECHOES: Record<string, (value: string) => string> = {
  plain: (value) => value,
  url: encodeURIComponent,
  'url twice': (value) => encodeURIComponent(encodeURIComponent(value)),
  form: (value) => new URLSearchParams({ v: value }).toString().slice(2),
  html: (value) => value.replace(/[&<>"']/g, (sign) => ENTITIES[sign]!),
  json,
  'json twice': (value) => json(json(value)),
  'ascii json': (value) =>
    json(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  regex: (value) => escapeRegExp(value).replace(/ +/g, '\\s+'),
  base64,
  base64url: (value) => Buffer.from(value).toString('base64url'),
  upper: (value) => value.toUpperCase(),
  lower: (value) => value.toLowerCase(),
  collapsed: (value) => value.replace(/\s+/g, ' '),
};

const unit = fc.constantFrom(...'abcXYZ019 !"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~äßÉж漢😀');
const secret = fc
  .string({ unit, minLength: 4, maxLength: 24 })
  .map((value) => value.trim())
  .filter(isMaskable);

test.each(Object.entries(ECHOES))('no secret survives masking: %s', (_, echo) => {
  const property = fc.property(secret, (value) => {
    const mask = maskOf({ KEY: value });
    const masked = mask(`before ${echo(value)} after`);
    expect(masked).toContain('${KEY}');
    expect(masked.replace('${KEY}', '\n')).not.toContain(echo(value));
    expect(mask(masked)).toBe(masked);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('no secret survives inside Basic authorization', () => {
  const property = fc.property(fc.stringMatching(/^[a-z]{1,6}$/), secret, (user, value) => {
    const masked = maskOf({ KEY: value })(`Basic ${base64(`${user}:${value}`)}`);
    expect(masked).toMatch(/^Basic .{0,10}\$\{KEY\}.{0,3}$/);
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test('a short or everyday value is left, and a short word is masked only whole', () => {
  const mask = maskOf({ PIN: '12', CODE: '4711', PASSWORD: 'password' });
  expect(mask('12 items, Password, order 847110, c%3D4711, 4711.')).toBe(
    '12 items, Password, order 847110, c%3D${CODE}, ${CODE}.',
  );
});

test('a value inside another, or in other capitals, keeps its own name', () => {
  const mask = maskOf({ A: 'hunter2', B: 'hunter2-extra', C: 'Hunter2' });
  expect(mask('hunter2-extra hunter2 Hunter2')).toBe('${B} ${A} ${C}');
});

test('a long key of many lines is masked', () => {
  const lines = fc.sample(fc.base64String({ minLength: 64, maxLength: 64 }), { seed: 3, numRuns: 50 });
  const masked = maskOf({ KEY: lines.join('\n') })(JSON.stringify({ key: lines.join('\n') }));
  expect(masked).toMatch(/^\{"key":"(\$\{KEY\})+"\}$/);
});

test.each(['\\', ' ', '+', '%20', '&', '\\ ', 'é'])('a near miss made of %j ends', (piece) => {
  const text = `a${piece.repeat(300)}`.repeat(20);
  expect(maskOf({ KEY: `a${piece.repeat(40)}z` })(text)).toBe(text);
});

test('thousands of secrets are masked', () => {
  const values = Object.fromEntries(
    Array.from({ length: 3000 }, (_, n) => [`P${n}`, `Pw!${n}x-${(n * 7919).toString(36)}#`]),
  );
  expect(maskOf(values)(`a ${values.P2999} b`)).toBe('a ${P2999} b');
});
