import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { describeNode } from '../../src/page/describe.js';
import { snapshotOfHtml } from '../../src/page/html.js';
import { rowsOf, toCsv } from '../../src/page/rows.js';
import { open } from './open.js';

const PAGE = `<title>Team</title><h1>Users</h1><p>Two of <b>nine</b>, <a href=/all>show all</a></p><p hidden>Gone</p>
  <table><thead><tr><th>Name<th>Actions</thead><tbody><tr><td>Al<td><button>Edit</button><tr><td>Bob<td><button disabled>Edit</button></table>
  <fieldset><legend>Invite</legend><label>Email <input value=a@b.test></label><label>PIN <input type=password value=4711></label>
  <label><input type=checkbox checked> Admin</label><select name=team><option>Red<option selected>Blue</select></fieldset>`;

test('a saved file gives the rows that a browser gives', async () => {
  const saved = snapshotOfHtml(`<!DOCTYPE html>${PAGE}`);
  const csv = toCsv(rowsOf(saved));
  await expect(csv).toMatchFileSnapshot('users.csv');
  const withoutIds = (text: string) => text.replace(/^\d+/gm, '');
  expect(withoutIds(toCsv(rowsOf((await open(PAGE)).snapshot)))).toBe(withoutIds(csv));
  expect(saved.title).toBe('Team');
});

test('a node is described with its row, and secrets are masked before text is cut', () => {
  const buttons = snapshotOfHtml(PAGE).nodes.filter((node) => node.role === 'button');
  expect(buttons.map(describeNode)).toEqual(['button "Edit" in row "Al"', 'button "Edit" in row "Bob"']);
  const secret = 's3cret'.repeat(20);
  const snapshot = snapshotOfHtml(`<li>${secret}<button>Key ${secret}</button>`, {
    mask: (text) => text.replaceAll(secret, '${KEY}'),
  });
  expect(snapshot.nodes.map(describeNode).join() + toCsv(rowsOf(snapshot))).not.toContain('s3cret');
});

test('a file that was cut off keeps its structure, and one nested without end is refused', () => {
  const rows = rowsOf(snapshotOfHtml('<div hidden><p>Gone</div><form aria-label=Pay><label>Card <input>'));
  expect(rows.map(({ name, context }) => [name, context])).toEqual([['Card', 'form "Pay"']]);
  expect(rowsOf(snapshotOfHtml(`${'<div>'.repeat(590)}<button>Deep`))[0]!.locator).toContain('Deep');
  expect(() => snapshotOfHtml('<div>'.repeat(50_000))).toThrow('more than 600 deep');
});

test('text is never a formula', () => {
  const csv = toCsv(rowsOf(snapshotOfHtml('<p>=SUM(A1)</p><p>@x, "y"</p><p>-4.50</p><p>-1+1</p>')));
  const names = Papa.parse<{ name: string }>(csv.trim(), { header: true }).data.map(({ name }) => name);
  expect(names).toEqual(["'=SUM(A1)", `'@x, "y"`, '-4.50', "'-1+1"]);
});

test('any tag soup gives a well-formed tree and CSV', () => {
  const tags = 'div p li table tr td th label input select option button a h2 svg form details textarea'.split(' ');
  const attributes = [
    '',
    ' id=a',
    ' for=a',
    ' aria-labelledby=a',
    ' hidden',
    ' role=row',
    ' onclick',
    ' colspan=x',
    ' class="a:b ."',
  ];
  const opening = fc
    .tuple(fc.constantFrom(...tags), fc.constantFrom(...attributes))
    .map(([tag, rest]) => `<${tag}${rest}>`);
  const piece = fc.oneof(
    opening,
    opening,
    fc.constantFrom(...tags).map((tag) => `</${tag}>`),
    fc.string(),
  );
  const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
    const snapshot = snapshotOfHtml(pieces.join(''));
    snapshot.nodes.forEach((node, id) =>
      expect([node.id, node.children.at(-1)?.lastId ?? id]).toEqual([id, node.lastId]),
    );
    const rows = rowsOf(snapshot);
    expect(Papa.parse(toCsv(rows).trim(), { delimiter: ',' }).data).toHaveLength(rows.length + 1);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
