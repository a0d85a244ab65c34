import type { Action } from '../../../src/actions/action.js';
import { button, click, exact, see, words } from '../build.js';
import { fails, input, passes, OUT, said, type Case } from './case.js';

const CANVAS = `<body style="margin:0"><canvas id=c width=300 height=200 onclick="say(event.x + ' ' + event.y)"></canvas>${OUT}
  <script>draw = (x, y) => { const g = c.getContext('2d'); g.fillStyle = 'red'; g.fillRect(x, y, 20, 20); g.fillStyle = 'blue'; g.fillRect(x, y, 10, 10); }</script>`;
const EXPORT = `<a download="stock.csv" role=button href="data:text/csv,sku,qty%0AA-1,40">Export</a>`;
const exporting: Action = { ...click('Export'), causes: [{ event: 'download' }] };
const accepting: Action = { ...click('Go'), causes: [{ event: 'dialog', accept: true }] };

export const EVENTS: Case[] = [
  passes(
    'answers dialogs in turn',
    `<button onclick="say([confirm('Sure?'), prompt('Name?'), prompt('Town?', 'Bern')])">Go</button>${OUT}`,
    {
      ...click('Go'),
      causes: [
        { event: 'dialog', accept: false },
        { event: 'dialog', accept: true, text: 'Ann' },
        { event: 'dialog', accept: true },
      ],
    },
    { kind: 'checkDialog', match: exact('Sure?') },
    { kind: 'answerDialog', accept: false },
    { kind: 'checkDialog', match: exact('Name?') },
    { kind: 'answerDialog', accept: true, text: 'Ann' },
    { kind: 'answerDialog', accept: true },
    { kind: 'checkDialog' },
    said('false,Ann,Bern'),
  ),
  passes(
    'follows a new tab',
    '<a role=button target=_blank href="/other/">Open</a>',
    { ...click('Open'), causes: [{ event: 'popup', tab: 'page1' }] },
    { kind: 'switchTab', tab: 'page1' },
    { ...see('Other'), tab: 'page1' },
    { kind: 'closeTab', tab: 'page1' },
    { kind: 'switchTab' },
    see('Open'),
  ),
  passes(
    'lets a popup close itself',
    `<button onclick="window.open('').document.write('<input type=checkbox onchange=&quot;opener.say(1);window.close()&quot;>')">Open</button>${OUT}`,
    { ...click('Open'), causes: [{ event: 'popup', tab: 'page1' }] },
    { kind: 'setChecked', target: input, checked: true, tab: 'page1', causes: [{ event: 'close' }] },
    said('1'),
  ),
  passes('reads a download', EXPORT, exporting, {
    kind: 'checkDownload',
    name: exact('stock.csv'),
    content: [words('A-1,40'), words('40')],
  }),
  passes(
    'acts only if shown',
    `${OUT}<script>setTimeout(() => document.body.insertAdjacentHTML('beforeend', '<button onclick="this.remove(); say(1)">Accept</button>'), 200)</script>`,
    { ...click('Accept'), ifShown: button('Accept') },
    said('1'),
    { ...click('Accept'), ifShown: button('Accept') },
  ),
  passes(
    'matches images',
    `${CANVAS}<script>draw(100, 50)</script>`,
    { kind: 'image', path: 'files/mark.png', then: 'wait', seconds: 30 },
    { kind: 'image', path: 'files/mark.png', then: 'click' },
    said('110 60'),
    { kind: 'clickPoint', x: 5, y: 6 },
    said('5 6'),
  ),
  passes(
    'compares a screenshot',
    `${CANVAS}<style>html{overflow:hidden}</style><script>draw(0, 0)</script>`,
    { kind: 'viewport', width: 20, height: 20 },
    { kind: 'checkScreenshot', path: 'files/mark.png' },
  ),
  fails(
    'false',
    'a changed screenshot',
    `${CANVAS}<script>draw(2, 0)</script>`,
    { kind: 'viewport', width: 20, height: 20 },
    { kind: 'checkScreenshot', path: 'files/mark.png' },
  ),
  fails('ambiguous', 'an image shown twice', `${CANVAS}<script>draw(0, 0); draw(50, 50)</script>`, {
    kind: 'image',
    path: 'files/mark.png',
    then: 'click',
  }),
  fails('false', 'an image that never comes', CANVAS, {
    kind: 'image',
    path: 'files/mark.png',
    then: 'wait',
    seconds: 0.1,
  }),
  fails('false', 'answering no dialog', '<button>Go</button>', accepting, { kind: 'answerDialog', accept: true }),
  fails('false', 'checking no dialog', '<button>Go</button>', accepting, { kind: 'checkDialog' }),
  fails('false', 'a download that never starts', '<button>Export</button>', exporting),
  fails('false', 'a download with other content', EXPORT, exporting, { kind: 'checkDownload', content: [words('4')] }),
];
