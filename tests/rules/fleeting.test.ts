import { testCases } from './cases.js';

const failing = (ms: number) =>
  `<button onclick="note.hidden = false; setTimeout(() => note.remove(), ${ms})">Save</button><p id="note" role="alert" hidden>Error</p>`;
const fading = (opacity: number) =>
  `<button onclick="note.style.opacity = ${opacity}">Save</button><p id="note" style="opacity: 0">Saved</p>`;
const folded = (height: string) =>
  `<h1>Terms</h1><div style="height: ${height}; overflow: hidden"><p>Small print</p></div>`;
const modal = (close: string) =>
  `<button>Settings</button><div class="modal"><b>App settings</b><button onclick="${close}">Done</button></div>`;

testCases([
  {
    name: 'an error that leaves by itself still fails the spec',
    page: '<button>Save</button>',
    steps: ['I click Save', 'I should not see "Error"'],
    redOn: [failing(100), failing(1600)],
    redTimeout: 5000,
  },
  {
    name: 'an error that came with the page is not waited out',
    page: '<h1>Shop</h1><p id="note" role="alert">Error</p><script>setTimeout(() => note.remove(), 1700)</script>',
    steps: ['I should not see "Error"'],
    fails: 'false',
    timeout: 5000,
  },
  {
    name: 'text that fades in must have done so',
    page: fading(1),
    steps: ['I click Save', 'I should see "Saved"'],
    redOn: fading(0),
  },
  {
    name: 'text that is clipped away is not seen',
    page: folded('0'),
    steps: ['I should not see "Small print"'],
    redOn: folded('auto'),
  },
  {
    name: 'a closed dialog is told from the button of its name',
    page: modal('parentNode.hidden = true'),
    steps: ['I click Done', 'the dialog is closed'],
    redOn: modal(''),
  },
  {
    name: 'a native dialog is read and answered without being named',
    page: `<button onclick="did(confirm('Are you sure?'))">Drop</button>`,
    steps: ['I click Drop', 'I should see "Are you sure?"', 'I click OK', 'I click Drop', 'I click "Cancel"'],
    did: [true, false],
  },
  {
    name: 'a counter may change, but not into other words',
    page: '<a href="#">Cart (3)</a>',
    steps: ['I click Cart'],
    redOn: '<a href="#">Cart settings</a>',
  },
]);
