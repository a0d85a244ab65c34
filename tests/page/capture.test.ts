import { describe, expect, test } from 'vitest';
import { toLocator } from '../../src/actions/execute.js';
import { capture } from '../../src/page/capture.js';
import { contains } from '../../src/page/node.js';
import { rowsOf, toCsv } from '../../src/page/rows.js';
import { LIMITS } from '../../src/support/limits.js';
import { serve } from '../support/site.js';
import { inspect, open, sharedPage } from './open.js';

test("roles and names are Playwright's", async () => {
  const { page, snapshot } = await open(`
    <style>.star::before { content: "★" } .said::after { content: "x" / "close"; display: block }</style>
    <header><nav aria-label="Main"><a href="/"><img alt="Home" width=9 height=9></a><a href="#" class=star>Top</a></nav></header>
    <main><header>Plain</header><h2>Hello <b>you</b><div>there</div><span hidden>not</span></h2>
    <span id=one hidden>First</span><span id=two>name</span><input aria-labelledby="one two">
    <label>Size <select><option>S<option selected>M</select></label>
    <label><input type=checkbox> Send <input value=3 aria-label=Times> times</label>
    <label for=a>A</label><label for=a>B</label><input id=a type=number><input type=search placeholder=Find>
    <input title=Tip placeholder=No><input type=submit><input type=reset value=Undo><input type=file><input type=range>
    <input list=l aria-label=Pick><datalist id=l></datalist><select multiple title=Many></select><textarea placeholder=Say></textarea>
    <button title=Bin><svg width=9 height=9><title>Delete</title></svg></button><button class=said>Shut</button>
    <button><span aria-hidden=true>×</span>Close<br>it</button><div role="bogus tab">Tab</div>
    <fieldset><legend>Who</legend>x</fieldset><figure>x<figcaption>Plot</figcaption></figure>
    <section aria-label=Side>x</section><section>x</section><form>x</form><details><summary>More</summary>x</details>
    <table><caption>Users</caption><tr><th>Name<th>Role<tr><th>Bob<td>Admin</table>
    <table role=presentation><tr><td>Layout</table><table role=grid><tr><td>Grid</table><ul role=none><li>Bare</ul>
    <dl><dt>Term<dd>Meaning</dl><progress></progress><output>1</output></main><footer>End</footer>`);
  const withRole = snapshot.nodes.filter((node) => node.role && node.id > 0 && node.visibility !== 'hidden');
  expect(withRole.length).toBeGreaterThan(45);
  for (const node of withRole) {
    const chain = [{ by: 'role', role: node.role, name: { value: node.name, mode: 'exact' } } as const];
    expect(
      (await snapshot.nodesOf(chain)).map(({ id }) => id),
      `${node.role} "${node.name}"`,
    ).toContain(node.id);
  }
  for (const role of ['cell', 'listitem', 'banner', 'region', 'form', 'button', 'textbox'] as const) {
    expect(
      withRole.filter((node) => node.role === role),
      role,
    ).toHaveLength(await page.getByRole(role).count());
  }
});

test('text is what a person sees', async () => {
  const { node } = await open(`
    <div t=all><p>It’s <b>bo</b>ld&nbsp;&amp; &lt;i&gt;</p><p hidden>Gone</p><table><tr><td>A<td>B</table>x<br>y
      <span style="opacity:0">Clear</span><select><option>Option</select><script>1</script></div>
    <p t=loud style="text-transform:uppercase">quiet <i>words</i></p>
    <details t=folded><summary>More</summary>Loose<p>Inner</p></details>`);
  expect(node('all').text).toBe("It's bold & <i> A B x y");
  expect([node('loud').text, node('loud').shownText, node('loud').ownText]).toEqual([
    'quiet words',
    'QUIET WORDS',
    'quiet',
  ]);
  expect(node('folded').text).toBe('More');
});

test('what cannot be seen is faint, and what can be scrolled to is visible', async () => {
  const { all, node } = await open(`
    <div style="opacity:0"><p t=faint>a</p></div><p t=faint style="color:transparent">a</p><p t=faint style="font-size:0;height:9px">a</p>
    <p t=faint style="position:absolute;left:-999px">a</p><p t=faint style="position:fixed;left:100%">a</p>
    <p t=faint style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)">a</p>
    <div style="max-height:0;overflow:hidden"><p t=faint>a</p></div>
    <div style="width:50px;overflow:hidden;white-space:nowrap"><b t=seen style="margin-right:99px">a</b><b t=faint>a</b></div>
    <div style="height:9px;overflow:hidden"><p t=seen style="position:absolute;top:300px">a</p></div>
    <div t=box style="height:40px;overflow:auto"><p t=seen>a</p><p t=seen style="margin-top:900px">a</p></div>
    <div><p t=seen style="float:left">a</p></div><p t=seen style="margin-top:5000px">a</p>
    <div style="visibility:hidden">a<p t=seen style="visibility:visible">a</p></div><div style="display:contents" t=seen>a</div>
    <script>document.querySelector('[t=box]').scrollTop = 999; scrollTo(0, 3000)</script>`);
  expect(all('faint').map((each) => [each.visibility, each.text, each.ownText])).toEqual(
    Array(8).fill(['faint', '', 'a']),
  );
  expect(all('seen').map((each) => [each.visibility, each.text])).toEqual(Array(8).fill(['visible', 'a']));
  expect(node('box').state.scrolls).toBe(true);
});

test('controls are found with or without a role, shown or not', async () => {
  const { node, labels } = await open(`
    <div t=card style="cursor:pointer"><b t=inner>Open</b></div><span t=handler onclick="">Go</span><div t=focus tabindex=0>Go</div>
    <a t=anchor>Go</a><details><summary t=summary>More</summary></details><div t=editor contenteditable><p t=line>Hi</p></div>
    <div t=code class=CodeMirror><textarea t=keys style="opacity:0"></textarea>let a</div>
    <label t=label style="cursor:pointer"><input t=styled type=checkbox checked hidden>Gift</label><input t=file type=file hidden>
    <ul hidden><li><a t=menu href=/out>Sign out</a><li t=plain>Text</ul>
    <li t=wrapper style="cursor:pointer"><a href=/x>Only</a></li><div t=panel onclick=""><button>A</button><button>B</button></div>
    <fieldset disabled><select t=select><option>S<option selected>M<option disabled>L</select></fieldset>`);
  const uses = (...marks: string[]) => marks.map((mark) => node(mark).use);
  expect(uses('card', 'handler', 'focus', 'anchor', 'summary')).toEqual(Array(5).fill('click'));
  expect(uses('inner', 'line', 'keys', 'label', 'wrapper', 'panel')).toEqual(Array(6).fill(undefined));
  expect(uses('editor', 'code', 'styled', 'file', 'select')).toEqual(['type', 'type', 'toggle', 'upload', 'choose']);
  expect([node('editor').value, node('select').value, node('select').state.disabled]).toEqual(['Hi', 'M', true]);
  expect([node('styled').visibility, node('styled').state.checked, node('styled').labelNode?.id]).toEqual([
    'hidden',
    true,
    node('label').id,
  ]);
  expect([node('menu').visibility, labels('menu')[0], node('plain')]).toEqual(['hidden', 'name: Sign out', undefined]);
});

test('a control is called by whatever stands on or beside it', async () => {
  const { labels } = await open(`
    <style>.destroy::after { content: "✖" } i { display: inline-block; width: 9px; height: 9px }</style>
    <div>City <input t=city> Zip <input t=zip name=postCode></div>
    <div><div>Notes</div><div><div role=toolbar><button>B</button></div><div t=notes contenteditable>Hi</div></div></div>
    <div><input t=red type=radio> Red <input t=blue type=radio> Blue</div><div>Tea <input t=tea type=checkbox> Milk <input type=checkbox></div>
    <div><input t=floating><label>Phone</label></div><table><tr><td>Street</td><td><input t=street></td></tr></table>
    <table><tr><th colspan=2>Item<th>Amount<tr><td>Mug<td>4.50<td><input t=amount></table>
    <button t=glyph class=destroy></button><button t=icon><i class="fa fa-trash-can"></i></button>
    <a t=image href=#><img src="/img/shopping_cart.png?v=1" width=9 height=9></a>
    <span t=svg onclick=""><svg width=9 height=9><title>Print</title><use href="#icon-printer"/></svg></span>`);
  expect(['city', 'notes', 'red', 'blue', 'tea', 'floating', 'street'].map((mark) => labels(mark)[0])).toEqual(
    ['City', 'Notes', 'Red', 'Blue', 'Tea', 'Phone', 'Street'].map((text) => `caption: ${text}`),
  );
  expect(labels('zip')).toEqual(['caption: Zip', 'attribute: post code']);
  expect(labels('amount')).toEqual(['column: Amount']);
  expect(labels('glyph')).toEqual(['name: ✖', 'glyph: ✖', 'icon: destroy']);
  expect([labels('icon'), labels('image')]).toEqual([['icon: trash can'], ['icon: shopping cart']]);
  expect(labels('svg')).toEqual(['title: Print', 'icon: printer']);
});

describe('a modal blocks what is behind it', () => {
  const cover = 'position:fixed;inset:0';
  const front = '<button t=front>Yes</button>';
  test.each([
    ['native', `<dialog>${front}</dialog><script>document.querySelector('dialog').showModal()</script>`, true],
    ['declared', `<div role=dialog aria-modal=true>${front}</div>`, true],
    ['in its backdrop', `<div style="${cover}">${front}</div>`, true],
    [
      'beside its backdrop',
      `<div style="position:fixed;top:99px;z-index:2">${front}</div><div style="${cover};z-index:1"></div>`,
      true,
    ],
    ['not a background', `<div style="${cover};z-index:-1"></div>${front}`, false],
    ['not a layer of toasts', `<div style="${cover};pointer-events:none"></div>${front}`, false],
  ])('%s', async (_, html, blocked) => {
    const { node } = await open(`<button t=behind>Delete</button>${html}`);
    expect([node('behind').blocked, node('front').blocked]).toEqual([blocked, false]);
  });
});

test('a password is never captured, even once it is shown, and the DOM is left alone', async () => {
  const { page } = await open(
    '<table><tr><td><input type=password value=Preset-1><input type=hidden value=Token-1></table>',
  );
  await page.locator('[type=password]').fill('Typed-1');
  await page.evaluate(() =>
    new MutationObserver(() => (document.title = 'changed')).observe(document.body, {
      subtree: true,
      attributes: true,
      childList: true,
    }),
  );
  const dump = async () => {
    const snapshot = await capture(page);
    return (
      toCsv(rowsOf(snapshot)) + JSON.stringify(snapshot.nodes.map((node) => [node.attributes, node.name, node.value]))
    );
  };
  expect(await dump()).not.toMatch(/Preset|Typed|Token/);
  expect(await page.title()).toBe('');
  await page.locator('[type=password]').evaluate((input: HTMLInputElement) => (input.type = 'text'));
  expect(await dump()).not.toMatch(/Preset|Typed|Token/);
});

test('odd markup survives', async () => {
  const { node } =
    await open(`<form t=form><input name=localName><input name=nodeType><input name=attributes><input name=children></form>
    <p t=outer title="a'b&quot;>&amp;lt;" @click=x constructor=y></p>
    <script>document.querySelector('p').append(Object.assign(document.createElement('div'), { textContent: '</e><e>' }))</script>`);
  expect([node('outer').text, node('outer').attributes.title]).toEqual(['</e><e>', `a'b">&lt;`]);
  expect(node('form').children).toHaveLength(4);
});

test('a field in a shadow root in a cross-origin frame in a frame is found and located', async () => {
  const other = await serve({
    '/': `<x-card><template shadowrootmode=open><label for=n>Card</label><input t=card id=n><div role=dialog><slot></slot></div></template>
      <button t=slotted>Pay</button></x-card><label for=n>Outer</label><input id=n>`,
  });
  const site = await serve({
    '/': '<label>Card <input></label><iframe t=outer title=Checkout src=/inner></iframe><iframe hidden src=/inner></iframe>',
    '/inner': `<iframe name=payment src="${other.url.replace('127.0.0.1', 'localhost')}"></iframe>`,
  });
  const page = await sharedPage();
  await page.goto(site.url);
  const { snapshot, node, all, code } = await inspect(page);
  expect([all('card').length, node('card').name, node('slotted').parent?.tag]).toEqual([1, 'Card', 'slot']);
  expect(contains(node('outer'), node('card'))).toBe(true);
  expect(await code('card')).toBe(
    `getByTitle('Checkout').contentFrame().locator('iframe[name="payment"]').contentFrame().getByRole('textbox', { name: 'Card' })`,
  );
  await toLocator(page, (await snapshot.locate(node('card'))).chain).fill('4242');
  expect((await inspect(page)).node('card').value).toBe('4242');
  const dialog = await snapshot.locate(node('slotted').parent!.parent!);
  expect(await code('slotted', { within: dialog })).toMatch(
    /contentFrame\(\).getByRole\('button', \{ name: 'Pay' \}\)$/,
  );
  const { chain } = await snapshot.locate(node('card'));
  await page.goto('about:blank');
  expect(await snapshot.nodesOf(chain)).toEqual([]);
  await Promise.all([site.close(), other.close()]);
});

test('navigations and vanishing frames do not break a capture', async () => {
  const site = await serve({
    '/': `<p>Here</p><script>
      setInterval(() => { document.querySelector('iframe')?.remove(); document.body.insertAdjacentHTML('beforeend', '<iframe src=/frame></iframe>') }, 15);
      if (location.search.length < 6) setTimeout(() => (location.search += 'x'), 40)</script>`,
    '/frame': 'Framed',
  });
  const page = await sharedPage();
  await page.goto(site.url, { waitUntil: 'commit' });
  while (!page.url().endsWith('xxxxx')) expect((await capture(page)).nodes[0]!.tag).toBe('html');
  await page.goto('about:blank');
  await site.close();
});

test('a page past the limit is refused', async () => {
  const { page } = await open('<div hidden></div>');
  await page.locator('div').evaluate((div, count) => (div.innerHTML = '<br>'.repeat(count)), LIMITS.pageElements);
  await expect(capture(page)).rejects.toThrow('more than 300,000 elements');
});
