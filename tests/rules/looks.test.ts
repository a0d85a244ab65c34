import { testCases } from './cases.js';

const rows = (...cells: string[][]) =>
  `<table>${cells.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('')}</table>`;
const pill = (text: string) => `<span style="text-transform: uppercase">${text}</span>`;
const entry = (text: string) => `<p><b style="margin-right: 8px">Marina</b>${text}</p>`;
const ligature = (name: string) => `<span style="font-family: 'Material Icons'">${name}</span>`;
const button = (text: string, what = text) => `<button onclick="did('${what}')">${text}</button>`;
const dots = (name: string) =>
  `<button aria-label="More options for ${name}" onclick="did('${name}')"><svg width="16" height="16"></svg></button>`;
const avatar = (whose: string) =>
  `<a href="#${whose}" onclick="did('${whose}')"><img class="avatar" alt="avatar" width="20" height="20"></a>`;

testCases([
  {
    name: 'text that a style draws in capitals is written as shown or as in the source, and no third way',
    page: rows(['Ferry', pill('draft')], ['Crane', pill('live')]),
    steps: ['DRAFT', 'draft', 'Draft'].map((text) => `the "Ferry" row should contain "${text}"`),
    fails: 'false',
    says: /"description":"[^}]*draft/i,
  },
  {
    name: 'text that is written in capitals keeps its case',
    page: '<p>Code ABC</p>',
    steps: ['I should see "Abc"'],
    fails: 'false',
  },
  {
    name: 'controls by their looks, their owner and their number',
    page: `<nav>${avatar('mine')}</nav>${avatar('other')}${rows(['Ferry', dots('Ferry')], ['Crane', dots('Crane')])}
      ${button('TWO')}${button('ONE')}<div class="page repository">${button('Issues', 'inner')}</div>${button('Issues')}
      <article><h2>Cake</h2>${button('Edit', 'cake')}</article>
      <article><h2>Menu</h2><a href="#">Cake</a>${button('Edit')}</article>`,
    steps: [
      'I click the "..." button in the "Crane" row',
      'I click on my avatar',
      'I click button ONE',
      'I click the Issues button of the repository',
      'I click Edit in the "Cake" card',
    ],
    did: ['Crane', 'mine', 'ONE', 'inner', 'cake'],
  },
  {
    name: 'a switch whose label also says its state',
    page: `<article><label><input type="checkbox">Wrap</label>
      <label><span>News</span> <input type="checkbox" onchange="did('news')"><span>Inactive</span></label></article>`,
    steps: ['I turn on News'],
    did: ['news'],
  },
  {
    name: 'words that only a margin parts are two',
    page: entry('Diesel'),
    steps: ['I should see "Diesel"', 'I should not see "Varnish"'],
    redOn: [entry('Petrol'), entry('Diesel') + entry('Varnish')],
  },
  {
    name: 'a highlight does not part a word',
    page: '<p><mark style="padding: 2px">Un</mark>paid</p>',
    steps: ['I should see "paid"'],
    fails: 'false',
  },
  {
    name: 'the link before a field is not its caption',
    page: `<ul><li><a href="#">Query</a><li><input placeholder="Go to"></ul>
      <div contenteditable aria-placeholder="Enter a query" role="textbox" oninput="did('editor')"></div>`,
    steps: ['I type "x" into the query editor'],
    did: ['editor'],
  },
  {
    name: 'an icon that only its test id names',
    page: ['Settings', 'ViewColumn']
      .map(
        (name) =>
          `<button class="MuiButton-root" onclick="did('${name}')"><svg data-testid="${name}Icon" width="9" height="9"></svg></button>`,
      )
      .join(''),
    steps: ['I click the gear icon', 'I click the columns icon'],
    did: ['Settings', 'ViewColumn'],
  },
  {
    name: 'a heading whose id has the word is no field',
    page: '<h1 id="body-title">Issues</h1>',
    steps: ['the Title field should contain "Issues"'],
    fails: 'not-found',
  },
  {
    name: 'the name of an icon that a font draws is no text',
    page: `<button onclick="did('add')">${ligature('person_add')} Add user</button><button onclick="did('bin')">${ligature('delete')}</button>`,
    steps: ['I click "Add user"', 'I click the trash icon', 'I should see "delete"'],
    did: ['add', 'bin'],
    fails: 'false',
  },
  {
    name: 'the plus of a stepper',
    page: ['Decrement', 'Increment']
      .map((name) => `<button aria-label="${name}" onclick="did('${name}')"></button>`)
      .join(''),
    steps: ['I click the + button'],
    did: ['Increment'],
  },
  {
    name: 'the date field is not the focused one',
    page: '<input type="date" onchange="did(value)"><input aria-label="Payee">',
    steps: ['I type "Bakery" into Payee', 'I set the date field to "2024-08-01"'],
    did: ['2024-08-01'],
  },
  {
    name: 'a label that every row has is offered once, with a row',
    page: rows(['Ann', button('Edit')], ['Bob', button('Edit')]),
    steps: ['I click "Change"'],
    fails: 'not-found',
    says: /and 1 more","wording":"I click \\"Edit\\" in the \\"Ann\\" row"}]/,
  },
  {
    name: 'only what is in the named row is offered',
    page: rows(['Ann', button('Edit'), button('Lock')], ['Bob', button('Edit')]),
    steps: ['I click "Lock" in the "Bob" row'],
    fails: 'not-found',
    says: /"candidates":\[[^[\]{}]*{[^{}]*"wording":"I click \\"Edit\\" in the \\"Bob\\" row"}]/,
  },
  {
    name: 'a false claim about that row is false, not ambiguous',
    page: rows(['Ann', 'Oslo', button('Edit')], ['Ann Lee', 'Bergen', button('Edit')]),
    steps: ['I click Edit in the "Ann" row', 'that row should contain "Bergen"'],
    fails: 'false',
  },
]);
