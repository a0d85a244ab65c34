import { testCases } from './cases.js';

const COLOURS = ['Red wine', 'Red'];
const VIRTUAL = `<div id="items" style="height:200px;overflow:auto;position:relative"><div style="height:20000px"></div></div><script>
  const draw = () => { const top = Math.floor(items.scrollTop / 20);
    items.firstChild.innerHTML = Array.from({ length: Math.min(20, 1000 - top) }, (_, i) => '<div style="position:absolute;cursor:pointer;top:' + (top + i) * 20 + 'px" onclick="did(textContent)">Item ' + (top + i + 1) + '</div>').join(''); };
  items.onscroll = draw; draw();</script>`;
const calendar = (
  first: number,
) => `<div role="button" tabindex="0" aria-label="Departure" id="opener">Choose a day<div id="sheets" hidden></div></div><script>
  let shown = ${first};
  const sheet = (month) => { const title = new Date(2030, month, 1).toLocaleString('en', { month: 'long', year: 'numeric' });
    return '<div class="month"><b>' + title + '</b><div>' + [29, 30, ...Array.from({ length: 30 }, (_, i) => i + 1)].map((day, i) => '<span style="cursor:pointer;padding:4px" class="' + (i < 2 ? 'outside' : 'day') + '" onclick="did(\\'' + day + ' ' + title + '\\')">' + day + '</span> ').join('') + '</div></div>'; };
  const draw = () => { sheets.innerHTML = '<button aria-label="Next month" onclick="shown++; draw()">›</button>' + sheet(shown) + sheet(shown + 1); };
  document.getElementById('opener').onclick = () => { if (sheets.hidden) { sheets.hidden = false; draw(); } };</script>`;

testCases([
  {
    name: 'a native select',
    page: `<select aria-label="Colour" onchange="did(value)"><option>None${COLOURS.map((c) => `<option>${c}`).join('')}</select>`,
    steps: ['I select "Red"'],
    did: ['Red'],
  },
  {
    name: 'an ARIA combobox',
    page: `<div role="combobox" tabindex="0" aria-label="Colour" aria-expanded="false" onclick="list.hidden = false">None</div><ul id="list" role="listbox" hidden>${COLOURS.map((c) => `<li role="option" onclick="did(textContent)">${c}</li>`).join('')}</ul>`,
    steps: ['I select "Red"'],
    did: ['Red'],
  },
  {
    name: 'a menu of divs',
    page: `<div class="menu"><div style="cursor:pointer" onclick="list.hidden = false">Colour</div><div id="list" hidden>${COLOURS.map((c) => `<div style="cursor:pointer" onclick="did(textContent)">${c}</div>`).join('')}</div></div>`,
    steps: ['I select "Red"'],
    did: ['Red'],
  },
  {
    name: 'a menu of divs, by its name, whose choice is also written elsewhere',
    page: `<p>Red</p><div style="cursor:pointer" onclick="list.innerHTML = ['Red wine', 'Red'].map((c) => '<div class=choice onclick=did(textContent)>' + c + '</div>').join('')">Colour</div><div id="list"></div>`,
    steps: ['I select "Red" from Colour'],
    did: ['Red'],
  },
  {
    name: 'an autocomplete',
    page: `<label>City <input role="combobox" oninput="setTimeout(() => (cities.innerHTML = ['Bern', 'Berlin', 'Bernau'].filter((c) => c.startsWith(value)).map((c) => '<li role=option onclick=did(textContent)>' + c).join('')), 200)"></label><ul id="cities" role="listbox"></ul>`,
    steps: ['I select "Bern" from City'],
    did: ['Bern'],
  },
  {
    name: 'radios under a legend',
    page: ['Size', 'Cup']
      .map(
        (group) =>
          `<fieldset><legend>${group}</legend><label><input type="radio" name="${group}" onchange="did('${group}')"> Large</label></fieldset>`,
      )
      .join(''),
    steps: ['I select "Large" as Cup', '"Large" should be selected in Cup'],
    did: ['Cup'],
  },
  {
    name: 'a styled checkbox that hides its input',
    page: '<input id="terms" type="checkbox" style="display:none" onchange="did(checked)"><label for="terms">I agree</label>',
    steps: ['I check "I agree"', 'the "I agree" checkbox should be checked'],
    did: [true],
  },
  {
    name: 'a field in a shadow root in a cross-origin frame in a frame',
    page: {
      '/': '<iframe src="/outer" width="600"></iframe>',
      '/outer': `<iframe id="pay" width="500"></iframe><script>pay.src = 'http://localhost:' + location.port + '/inner'</script>`,
      '/inner': `<div id="host"></div><script>host.attachShadow({ mode: 'open' }).innerHTML = '<label>Card holder <input></label><p>Secure</p>'</script>`,
    },
    steps: [
      'I type "Ann" into Card holder',
      'the Card holder field should have the value "Ann"',
      'I should see "Secure"',
    ],
    code: /contentFrame\(\)[^;]*contentFrame\(\)/,
  },
  {
    name: 'an editable div under its caption',
    page: '<div>Notes</div><div contenteditable style="min-height:30px" oninput="did(textContent)"></div>',
    steps: ['I type "Hi" into Notes', 'the Notes field should contain "Hi"'],
    did: ['Hi'],
  },
  {
    name: 'a day of the second month on show',
    page: calendar(8),
    steps: ['I click Departure', 'I pick 10 October 2030'],
    did: ['10 October 2030'],
    code: /^(?![^]*nth\()/,
  },
  {
    name: 'a day of a month not yet on show',
    page: calendar(2),
    steps: ['I click Departure', 'I pick 12 October 2030'],
    did: ['12 October 2030'],
  },
  {
    name: 'a native date input',
    page: '<label>Due <input type="date" onchange="did(value)"></label>',
    steps: ['I set Due to "10 October 2030"', 'the Due field should have the value "10 October 2030"'],
    did: ['2030-10-10'],
  },
  {
    name: 'a date that reads two ways',
    page: '<label>Due <input type="date"></label>',
    steps: ['I set Due to "03/04/2030"'],
    fails: 'ambiguous',
  },
  {
    name: 'an item that a virtual list has not rendered',
    page: VIRTUAL,
    steps: ['I click "Item 700"'],
    did: ['Item 700'],
    code: /scrollUntil/,
  },
  {
    name: 'a button that shows when its row is hovered',
    page: `<style>li button { display: none } li:hover button { display: inline }</style><ul>${['Tea', 'Milk'].map((item) => `<li><span>${item}</span> <button onclick="did('${item}')">Remove</button>`).join('')}</ul>`,
    steps: ['I click Remove in the "Milk" row'],
    did: ['Milk'],
  },
  {
    name: 'a native confirm is answered by the next step',
    page: `<button onclick="did(confirm('Sure?'))">Delete</button>`,
    steps: ['I click "Delete"', 'I accept the dialog', 'I click "Delete"', 'I dismiss the dialog'],
    did: [true, false],
  },
  {
    name: 'a drawn dialog is answered by its buttons',
    page: `<button onclick="ask.showModal()">Delete</button><dialog id="ask">Sure? <button onclick="did('no')">Cancel</button><button onclick="did('yes')">OK</button></dialog>`,
    steps: ['I click Delete', 'I accept the dialog'],
    did: ['yes'],
  },
  {
    name: 'a card is dragged to a column',
    page: `<div><h2>To do</h2><p draggable="true">Paint</p></div><div style="min-height:150px" ondragover="event.preventDefault()" ondrop="did('done')"><h2>Done</h2></div><p>Footnote</p>`,
    steps: ['I drag "Paint" to "Done"'],
    did: ['done'],
  },
  {
    name: 'a range input',
    page: '<label>Volume <input type="range" onchange="did(value)"></label>',
    steps: ['I set the Volume slider to 70'],
    did: ['70'],
  },
  {
    name: 'an editor that copies its text on keyup is typed into key by key',
    page: `<pre contenteditable="true" aria-label="Query" onkeyup="window.copy = this.textContent">old</pre>
      <button onclick="did(window.copy)">Run</button>`,
    steps: ['I type "select 1" into Query', 'I click Run'],
    did: ['select 1'],
  },
  {
    name: "a diagram's label stands for its shape",
    page: `<svg width="300" height="100"><g>${['Start', 'Stop'].map((name, at) => `<g class="box" transform="translate(${at * 120})"><rect width="100" height="40" ondblclick="did('${name}')"/><g><text y="25" x="9" style="pointer-events:none" fill="white">${name}</text></g></g>`).join('')}</g></svg>`,
    steps: ['I double click "Stop"'],
    did: ['Stop'],
  },
]);

const DAYS = Array.from(
  { length: 30 },
  (_, day) => `<button onclick="did([y.value, m.value, ${day + 1}].join())">${day + 1}</button>`,
);
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ').map((month) => `<option>${month}`);

testCases([
  {
    name: 'a calendar whose month and year are fields',
    page: `<div class="calendar"><div><select id="m" aria-label="Month">${MONTHS.join('')}</select>
      <input id="y" aria-label="Year" value="2030"></div><div>${DAYS.join('')}</div></div>`,
    steps: ['I pick 10 November 2031'],
    did: ['2031,Nov,10'],
  },
]);

const stamped = (...names: string[]) =>
  names.map((name) => `<p><a href="#${name}" onclick="did('${name}')">· ${name}</a></p>`).join('') +
  '<script>for (const link of document.links) link.prepend(Date.now() + " ")</script>';

testCases([
  {
    name: 'a name with a time in it is found by the words of the step',
    page: stamped('permalink', 'permalink', 'history'),
    steps: ['I should see 2 "permalink" links', 'I should see a "history" link', 'I click "history"'],
    did: ['history'],
    redOn: stamped('permalink', 'history'),
  },
  {
    name: 'suggestions that lie over the next control are left first',
    page: `<input aria-label="Tags" oninput="list.hidden = false" onblur="list.hidden = true">
      <ul id="list" role="listbox" hidden style="position: absolute; margin: 0; width: 300px; height: 90px; background: white">
      <li role="option">club</ul><p><label><input type="checkbox" onchange="did('ticked')">Private</label>`,
    steps: ['I type "club" into Tags', 'I tick Private'],
    did: ['ticked'],
  },
]);
