import { expect, test } from 'vitest';
import { printNetworkLog } from '../../src/run/network-log.js';
import { folderNamer } from '../../src/run/proof-names.js';
import type { Exchange } from '../../src/runner/proofs/protocol.js';

function logOf(...parts: Partial<Exchange>[]) {
  const base = { startedAt: '', method: 'POST', url: 'http://app.test/', type: 'fetch', requestHeaders: {} };
  const secrets = { mask: (text: string) => text.replaceAll('hunter22', '${PASSWORD}'), values: new Set(['12']) };
  return JSON.parse(
    printNetworkLog(
      parts.map((part) => ({ ...base, ...part })),
      secrets,
    ),
  ).requests as Exchange[];
}

test('credentials are hidden in headers, and wherever else they turn up', () => {
  const [earlier, later] = logOf(
    { url: 'http://app.test/files/abc123def456/x', responseHeaders: { 'set-cookie': 'a=first; Path=/\nb=second' } },
    {
      requestHeaders: {
        Authorization: 'Bearer abc123def456',
        cookie: 'a=first; b=x=y',
        'x-api-key': 'k',
        accept: '*/*',
      },
    },
  );
  expect(earlier).toMatchObject({
    url: 'http://app.test/files/${CREDENTIAL}/x',
    responseHeaders: { 'set-cookie': 'a=***; Path=/\nb=***' },
  });
  expect(later!.requestHeaders).toEqual({
    Authorization: '***',
    cookie: 'a=***; b=***',
    'x-api-key': '***',
    accept: '*/*',
  });
});

test.each([
  [
    'http://ann:pw@app.test/?q=tea&access_token=t#id_token=u',
    'http://ann:***@app.test/?q=tea&access_token=***#id_token=***',
  ],
  ['http://app.test/12?n=12&m=120&author=ann', 'http://app.test/12?n=***&m=120&author=ann'],
  ['http://app.test/hunter22', 'http://app.test/${PASSWORD}'],
])('the address %s', (url, masked) => {
  expect(logOf({ url })[0]!.url).toBe(masked);
});

test.each([
  ['user=ann&user%5Bpassword%5D=x', 'user=ann&user%5Bpassword%5D=***'],
  ['{"a":{"pin":4321,"n":12,"note":"hi hunter22"}}', { a: { pin: '***', n: '***', note: 'hi ${PASSWORD}' } }],
  ['{"credentials":[{"value":"x"}]}', { credentials: [{ value: '***' }] }],
  ['<login><pw>x</pw></login>', '(25 characters)'],
])('the body %s', (requestBody, masked) => {
  expect(logOf({ requestBody })[0]!.requestBody).toEqual(masked);
});

test('every title gets a folder of its own that stays inside', () => {
  const titles = ['Log in', 'log IN', '../../etc', 'a\\b:c\u0007', '..', 'NUL', 'Größe 大', '-rf', '大'.repeat(200)];
  expect(titles.map(folderNamer())).toEqual([
    'Log_in',
    'log_IN_2',
    'etc',
    'a_b_c',
    'scenario',
    'NUL_',
    'Größe_大',
    'rf',
    '大'.repeat(60),
  ]);
});
