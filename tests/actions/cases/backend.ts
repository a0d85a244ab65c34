import type { Action } from '../../../src/actions/action.js';
import { click, exact, not, see, words } from '../build.js';
import { fails, passes, OUT, said, type Case } from './case.js';

const order: Action = { kind: 'request', method: 'GET', url: '/api/order' };
const field = (path: string, expected: Extract<Action, { kind: 'checkResponse' }>['expected']): Action => ({
  kind: 'checkResponse',
  part: { of: 'field', path },
  expected,
});
const status = (code: string): Action => ({
  kind: 'checkResponse',
  part: { of: 'status' },
  expected: { is: 'text', match: exact(code) },
});

export const BACKEND: Case[] = [
  passes(
    'sends requests',
    'Hi',
    order,
    status('200'),
    not(status('404')),
    field('items[0].name', { is: 'text', match: exact('Lamp') }),
    field('$.items', { is: 'length', count: 1 }),
    field('notes', { is: 'empty' }),
    not(field('missing', { is: 'present' })),
    field('paid', { is: 'text', match: exact('true') }),
    { kind: 'checkResponse', part: { of: 'body' }, expected: { is: 'json', json: '{"items":[{"name":"Lamp"}]}' } },
    {
      kind: 'checkResponse',
      part: { of: 'header', name: 'Content-Type' },
      expected: { is: 'text', match: words('json') },
    },
    { kind: 'remember', variable: 'id', source: { read: 'response', path: 'id' } },
    {
      kind: 'request',
      method: 'POST',
      url: '/api/echo',
      headers: { 'X-Id': [{ variable: 'id' }] },
      body: ['{"id":', { variable: 'id' }, ',"word":"', { secret: 'CASE_SECRET' }, '"}'],
    },
    field('body.word', { is: 'text', match: exact([{ secret: 'CASE_SECRET' }]) }),
    field('', { is: 'json', json: '{"id":"7","type":"application/json","body":{"id":7}}' }),
  ),
  passes(
    'stubs a route',
    `<button onclick="fetch('/api/order?page=1').then(async (r) => say(r.status + ' ' + (await r.json()).id))">Go</button>${OUT}`,
    { kind: 'stub', method: 'POST', url: '/api/order', status: 500 },
    click('Go'),
    said('200 7'),
    { kind: 'stub', url: '/api/order', status: 201, body: '{"id":8}' },
    click('Go'),
    said('201 8'),
  ),
  ...['signs in', 'signs in again'].map((name) =>
    passes(
      name,
      `<button onclick="document.cookie = 'user=ann'; localStorage.user = 'Ann'; location = '/account'">Sign in</button>`,
      { kind: 'signIn', name: 'ann', actions: [click('Sign in')], proof: [see('Ann user=ann')] },
      see('Ann'),
    ),
  ),
  fails('false', 'another status', 'Hi', order, status('201')),
  fails('false', 'no text, of a missing field', 'Hi', order, not(field('missing', { is: 'text', match: exact('x') }))),
  fails('false', 'not empty, of a missing field', 'Hi', order, not(field('missing', { is: 'empty' }))),
  fails('false', 'other JSON', 'Hi', order, field('', { is: 'json', json: '{"paid":1}' })),
  fails('false', 'a sign-in without its proof', '<button>Sign in</button>', {
    kind: 'signIn',
    name: 'bob',
    actions: [click('Sign in')],
    proof: [see('Bob')],
  }),
];
