import { describe, expect, it } from 'vitest';
import { runSteps } from '../support/live.js';

describe.concurrent('typing', () => {
  it('fails when the field cuts the text short, unless the next check is about that', async () => {
    const page = '<label>Code <input maxlength="4"></label>';
    const cut = await runSteps(page, ['I type "abcdef" into "Code"']);
    expect(cut.failure).toMatchObject({
      reason: 'false',
      message: 'The field did not take "abcdef": it holds "abcd".',
    });
    const meant = await runSteps(page, [
      'I type "abcdef" into "Code"',
      'the "Code" field should have the value "abcd"',
    ]);
    expect(meant.status).toBe('passed');
    expect(meant.results[0]!.warnings).toEqual([cut.failure?.message]);
  });

  it('presses keys where the form notices nothing else', async () => {
    const page = `<form method="post" action="/"><label>Phone <input id="shown"></label><input type="hidden" name="phone" id="sent"><button>Send</button></form>
      <script>shown.addEventListener('keydown', ({ key }) => { if (key >= '0' && key <= '9') sent.value += key; })</script>`;
    const run = await runSteps(page, ['I type "5551234" into "Phone"', 'I click "Send"']);
    await run.replay();
    expect(run.site.requests.flatMap(({ body }) => body || [])).toEqual(['phone=5551234', 'phone=5551234']);
  });

  it('presses keys where a value that is only set is thrown away', async () => {
    const page = `<label>Zip <input oninput="if (event.data?.length > 1) this.value = ''"></label>`;
    const run = await runSteps(page, ['I type "3011" into "Zip"']);
    expect(run.results[0]!.actions).toMatchObject([{ kind: 'type', value: '3011' }]);
    expect(await run.page.inputValue('input')).toBe('3011');
  });

  it('fills a field that only formats its text or waits for Enter', async () => {
    const page = `<label>Card <input oninput="this.value = this.value.replace(/(\\d{4})(?=\\d)/g, '$1 ')"></label>
      <label>Task <input onkeyup="if (event.key === 'Enter') this.value = ''"></label>`;
    const run = await runSteps(page, ['I type "42424242" into "Card"', 'I type "Shop" into "Task"']);
    expect(run.results.map(({ actions }) => actions.map(({ kind }) => kind))).toEqual([['fill'], ['fill']]);
  });
});
