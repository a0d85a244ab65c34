import { testCases } from './cases.js';

const people = (...rows: string[]) =>
  `<ul><li><a href="/a">Home</a></li><li><a href="/b">Help</a></li></ul><table>${rows
    .map((row, index) => `<tr>${row.replace(/\S+/g, index ? '<td>$&</td>' : '<th>$&</th>')}</tr>`)
    .join('')}</table>`;
const PEOPLE = people('Name City Born', 'Ann Oslo Bern', 'Bob Oslo Lyon');
const mail = (subject: string, tag: string) =>
  `<a class="mail" href="#"><input type="checkbox" aria-label="Select ${subject}"><div><div><b>${subject}</b></div><div>Dear team</div><span>${tag}</span></div></a>`;

testCases([
  {
    name: 'claims about all rows, and about a whole column',
    page: PEOPLE,
    steps: [
      'the City column contains "Oslo"',
      'the City column should not contain "Bern"',
      'no row contains "Rome"',
      'I should see "Lyon" in the results',
      'the table shows "Ann" and "Bob" in that order',
      'only "Ann" and "Bob" are listed',
      'there is a row with Name "Bob" and Born "Lyon"',
      'the top row shows "Ann"',
      'every row should contain "Oslo"',
      'all rows show "Oslo" in the City column',
    ],
    redOn: [
      people('Name City Born', 'Ann Oslo Oslo', 'Bob Osloer Lyon'),
      people('Name City Born', 'Bob Oslo Lyon', 'Ann Oslo Bern'),
    ],
  },
  { name: 'one row is the exception', page: PEOPLE, steps: ['every row should contain "Bern"'], fails: 'false' },
  {
    name: 'an empty table bears out nothing',
    page: people('Name City'),
    steps: ['every row contains "Oslo"'],
    fails: 'not-found',
  },
  {
    name: 'a column that has moved is not mistaken for its neighbour',
    page: PEOPLE,
    steps: ['the City of "Ann" should be "Oslo"', 'the rows are ordered by Born'],
    redOn: people('Name Born City', 'Ann Oslo Bern', 'Bob Oslo Lyon'),
  },
  {
    name: 'a table of texts in order',
    page: PEOPLE,
    steps: [{ text: 'the rows should be in this order:', table: [['Bob'], ['Ann']] }],
    fails: 'false',
  },
  {
    name: 'a link that wraps blocks is a record',
    page: mail('Invoice', 'billing') + mail('Lunch', 'social'),
    steps: ['the "Invoice" message should contain "billing"', 'the "Lunch" message should not contain "social"'],
    fails: 'false',
  },
]);
