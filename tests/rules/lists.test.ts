import { testCases } from './cases.js';

const people = (...rows: string[]) =>
  `<ul><li><a href="/a">Home</a></li><li><a href="/b">Help</a></li></ul><table>${rows
    .map((row, index) => `<tr>${row.replace(/\S+/g, index ? '<td>$&</td>' : '<th>$&</th>')}</tr>`)
    .join('')}</table>`;
const PEOPLE = people('Name City Born', 'Ann Oslo Bern', 'Bob Oslo Lyon');
const mail = (subject: string, tag: string) =>
  `<a class="mail" href="#"><input type="checkbox" aria-label="Select ${subject}"><div><div><b>${subject}</b></div><div>Dear team</div><span>${tag}</span></div></a>`;
const status = (cell: string, line: string) =>
  `<table><tr><th>Name</th><th>State</th></tr><tr><td>Ann</td><td>${cell}</td></tr></table><p>Status: ${line}</p>`;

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
    name: 'a value is all of its cell, or all that follows its caption',
    page: status('Paid', 'Paid'),
    steps: [
      {
        text: 'the table should contain:',
        table: [
          ['Name', 'State'],
          ['Ann', 'Paid'],
        ],
      },
      'the Status should be "Paid"',
      'I should not see any errors',
    ],
    redOn: [
      status('Not Paid', 'Paid'),
      status('Paid', 'Not Paid'),
      `${status('Paid', 'Paid')}<div role="alert">It broke</div>`,
    ],
  },
  {
    name: 'a suggestion is found by its words, and "it" keeps its position',
    page: '<input><input value="x"><div><a href="#">North quay</a></div>',
    steps: ['I click the first field', 'it should be empty', 'I pick "North quay" from the suggestions'],
    redOn: '<input><input value="x"><div><a href="#">North pole</a></div>',
  },
  {
    name: 'a link that wraps blocks is a record',
    page: mail('Invoice', 'billing') + mail('Lunch', 'social'),
    steps: ['the "Invoice" message should contain "billing"', 'the "Lunch" message should not contain "social"'],
    fails: 'false',
  },
]);
