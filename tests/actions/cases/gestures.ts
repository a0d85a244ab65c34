import { button, check, click, css, exact, not, see, text, words } from '../build.js';
import { fails, passes, OUT, input, said, valueIs, type Case } from './case.js';

const COLOURS = '<select multiple><option>Red wine<option>Red<option>Blue</select>';
const LIST = `<div id=box style="height:100px;overflow:auto"><div id=inner style="height:2000px;position:relative"></div></div>
  <script>(box.onscroll = () => { const first = Math.floor(box.scrollTop / 20); inner.innerHTML = [0,1,2,3,4].map((i) => '<div style="position:absolute;top:' + (first + i) * 20 + 'px">Item ' + (first + i) + '</div>').join(''); })()</script>`;
const SLIDER = `<div role=slider tabindex=0 aria-valuenow=4 onkeydown="this.ariaValueNow = +this.ariaValueNow + ({ ArrowRight: 2, ArrowLeft: -2 }[event.key] ?? 0)">o</div>`;
const slider = css('[role=slider]');

export const GESTURES: Case[] = [
  passes(
    'clicks',
    `<button onclick="say(event.shiftKey ? 'shift ' + Math.round(event.offsetX) : 'one')" ondblclick="say('two')" oncontextmenu="say('right')">Go</button><button>Go on</button>${OUT}`,
    click('Go'),
    said('one'),
    { kind: 'click', target: button('Go'), count: 2 },
    said('two'),
    { kind: 'click', target: button('Go'), button: 'right' },
    said('right'),
    { kind: 'click', target: button('Go'), modifiers: ['Shift'], position: { x: 3, y: 3 } },
    see('shift'),
  ),
  passes(
    'hovers, focuses and scrolls',
    `<button onmouseover="say('over')">Go</button><input>${OUT}<div style="height:3000px"></div><i>end</i><script>onscroll = () => say(scrollY > 1000 ? 'low' : 'high')</script>`,
    { kind: 'hover', target: button('Go') },
    said('over'),
    { kind: 'focus', target: input },
    check(input, { is: 'focused' }),
    { kind: 'scrollTo', target: css('i') },
    said('low'),
    { kind: 'scrollPage', to: 'top' },
    said('high'),
    { kind: 'scrollPage', to: 'bottom' },
    said('low'),
  ),
  passes(
    'fills, types and presses',
    `<input value=old onkeyup="say(this.value)">${OUT}`,
    { kind: 'type', target: input, value: 'ab' },
    said('ab'),
    { kind: 'type', target: input, value: 'cde', append: true },
    said('abcde'),
    { kind: 'press', target: input, key: 'Backspace', times: 2 },
    { kind: 'press', key: 'x' },
    valueIs('abcx'),
    { kind: 'fill', target: input, value: '' },
    check(input, { is: 'empty' }),
  ),
  passes(
    'selects and ticks',
    `${COLOURS}<input type=checkbox>`,
    { kind: 'select', target: css('select'), options: ['Red'] },
    not(check(css('select'), { is: 'option', match: exact('Red wine') })),
    { kind: 'select', target: css('select'), options: ['Red', 'Blue'] },
    check(css('select'), { is: 'option', match: exact('Blue') }),
    { kind: 'setChecked', target: input, checked: true },
    check(input, { is: 'checked' }),
    { kind: 'setChecked', target: input, checked: false },
    not(check(input, { is: 'checked' })),
  ),
  passes(
    'uploads',
    `<input id=f type=file hidden onchange="say(this.files[0].name)"><button onclick="f.click()">Pick</button>${OUT}`,
    { kind: 'upload', target: input, files: ['files/a b.txt'] },
    said('a b.txt'),
    { kind: 'upload', target: button('Pick'), files: ['files/mark.png'], chooser: true },
    said('mark.png'),
  ),
  passes(
    'drags and slides',
    `<b draggable=true>card</b><div id=to ondragover="return false" ondrop="say('dropped')">bin</div>${SLIDER}${OUT}`,
    { kind: 'drag', target: css('b'), to: css('#to') },
    said('dropped'),
    { kind: 'slide', target: slider, value: 10 },
    { kind: 'slide', target: slider, value: 8 },
    check(slider, { is: 'attribute', name: 'aria-valuenow', match: exact('8') }),
  ),
  passes(
    'scrolls and clicks until',
    `${LIST}<button onclick="setTimeout(() => say('Month ' + ++window.month), 60)">Next</button><script>month = 0</script>${OUT}`,
    { kind: 'scrollUntil', target: css('#box'), until: text('Item 70') },
    { kind: 'scrollUntil', target: css('#box'), until: text('Item 7') },
    see('Item 7'),
    { kind: 'clickUntil', target: button('Next'), until: text('Month 3') },
    { kind: 'settle' },
    said('Month 3'),
  ),
  passes(
    'finds by every kind of segment',
    `<h2>Stock</h2><label>Name <input placeholder="Your name" title=Hint data-testid=who></label><img alt=Logo width=9 height=9><iframe srcdoc="<ul><li>A-10 <button>Edit</button><li>A-1 <button onclick='this.remove()'>Edit</button></ul>"></iframe>`,
    check([{ by: 'role', role: 'heading', level: 2, name: { ...exact('stock'), ignoreCase: true } }], {
      is: 'visible',
    }),
    check(
      [
        { by: 'label', match: exact('Name') },
        { by: 'and', other: [{ by: 'placeholder', match: words('name') }] },
        { by: 'and', other: [{ by: 'title', match: exact('Hint') }] },
      ],
      { is: 'editable' },
    ),
    check(
      [
        { by: 'testId', id: 'who' },
        { by: 'or', other: [{ by: 'alt', match: exact('Logo') }] },
      ],
      { is: 'count', comparison: '=', count: '2' },
    ),
    {
      kind: 'click',
      target: [
        ...css('iframe'),
        { by: 'frame' },
        ...css('li'),
        { by: 'filter', hasText: words('A-1'), has: button('Edit') },
        ...button('Edit'),
      ],
    },
    check(
      [
        ...css('iframe'),
        { by: 'frame' },
        ...css('li'),
        { by: 'filter', hasNot: button('Edit') },
        { by: 'nth', index: -1 },
      ],
      { is: 'text', match: exact('A-1') },
    ),
  ),
  fails('not-found', 'a missing button', '<button>Save as draft</button>', click('Save')),
  fails('ambiguous', 'two buttons', '<button>Save</button><button>Save</button>', click('Save')),
  fails('false', 'a disabled button', '<button disabled>Save</button>', click('Save')),
  fails('false', 'typing into a disabled field', '<input disabled>', {
    kind: 'type',
    target: input,
    value: 'a',
    append: true,
  }),
  fails('not-found', 'a missing option', COLOURS, { kind: 'select', target: css('select'), options: ['Re'] }),
  fails('false', 'a slider that skips the value', SLIDER, { kind: 'slide', target: slider, value: 7 }),
  fails('not-found', 'an item that is not in the list', '<div id=box>Item 10</div>', {
    kind: 'scrollUntil',
    target: css('#box'),
    until: text('Item 1'),
  }),
  fails(
    'false',
    'clicking without ever arriving',
    '<button onclick="this.disabled = true; this.after(1)">Next</button>',
    { kind: 'clickUntil', target: button('Next'), until: text('May') },
  ),
];
