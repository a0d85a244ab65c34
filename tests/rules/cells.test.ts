import { testCases } from './cases.js';

const stock = (state: string, note = '') => `<table><tr><th>Name<th>State<th>Note<th>Amount</tr>
  <tr><td>Lamp<td ondblclick="did('state')">${state}<td>${note}<td><input onchange="did('lamp ' + value)"></tr>
  <tr><td>Vase<td>Draft<td>Sold<td><input onchange="did('vase')"></tr></table>`;
const card = (title: string, text: string, ...tags: string[]) =>
  `<article><h2>${title}</h2><p>${text}</p>${tags.map((tag) => `<span class="pill">${tag}</span>`).join(' ')}</article>`;
const cards = (...tags: string[]) =>
  card('Cake', 'recipe', ...tags) + card('Menu', '<a href="#">Cake</a>', 'recipe', 'old');
const board = (todo: string, done: string) =>
  `<section><h2>Open</h2><p>${todo}</p></section><section><h2>Done</h2><p>${done}</p></section>`;

testCases([
  {
    name: 'a cell is named by its column and its row',
    page: stock('Live'),
    steps: [
      'I double-click the State cell of the "Lamp" row',
      'I enter "5" in the Amount column of the "Lamp" row',
      'I press Tab',
      'I should see "Live" in the State column for "Lamp"',
      'I should see "Lamp" with the state "Live"',
      '"Lamp" is listed as "Live"',
      '"Lamp" should be at the top of the table',
    ],
    did: ['state', 'lamp 5'],
    redOn: stock('Draft', 'Live'),
  },
  {
    name: 'a box in a grid of boxes',
    page: `<table><tr><th>Right<th>Guest<th>Owner</tr>${['Read', 'Write']
      .map(
        (right) => `<tr><td>${right}<td><input type="checkbox"><td><input type="checkbox" onchange="did('${right}')">`,
      )
      .join('')}</table>`,
    steps: ['I check "Write" in the Owner column'],
    did: ['Write'],
  },
  {
    name: 'results that are the terms of a definition list',
    page: `<ul><li><a href="#">Home</a><li><a href="#">Help</a></ul>
      <dl id="search-results"><dt><a href="#" onclick="did('leak')">Leak</a><dd>In the roof</dl>`,
    steps: ['I should see 1 result', 'I click the first result'],
    did: ['leak'],
  },
  {
    name: 'an empty cell',
    page: stock('Live'),
    steps: ['the Note cell of the "Lamp" row is empty'],
    redOn: stock('Live', 'Broken'),
  },
  {
    name: 'text in a whole column',
    page: stock('Live'),
    steps: ['I should see "Live" in the State column', 'I should not see "Sold" in the State column'],
    redOn: [stock('Draft', 'Live'), stock('Live Sold')],
  },
  {
    name: 'a board has columns too',
    page: board('Paint', 'Mow'),
    steps: ['the "Done" column should contain "Mow"', 'I should not see "Paint" in the "Done" column'],
    redOn: board('Mow', 'Paint'),
  },
  {
    name: 'a card has tags',
    page: cards('recipe', 'sweet'),
    steps: [
      'the "Cake" card has the tag "recipe"',
      'the "Cake" card should have a "sweet" tag',
      '"Cake" is not tagged "old"',
    ],
    redOn: [cards('sweet'), cards('recipe', 'sweet', 'old')],
  },
  {
    name: 'a word in its text is no tag',
    page: cards('sweet'),
    steps: ['the "Cake" card has the tag "recipe"'],
    fails: 'not-found',
  },
]);

const shadowed = (
  html: string,
) => `<table><tr><th>Name<th>Stock</tr><tr><td>Lamp<td><x-text id="host"></x-text></tr></table>
  <script>host.attachShadow({ mode: 'open' }).innerHTML = '${html}'</script>`;

testCases(
  [
    ['the Stock of "Lamp" should be "7"', '<b>7</b>', '<b>17</b>'],
    ['the Stock of "Lamp" should not be "17"', '7', '17'],
    ['I should see "7"', '7', '17'],
    ['I should not see "17"', '7', '17'],
  ].map(([step, html, regressed]) => ({
    name: `with ${html} in a shadow root, ${step}`,
    page: shadowed(html),
    steps: [step],
    redOn: shadowed(regressed),
  })),
);
