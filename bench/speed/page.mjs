import { chromium } from '@playwright/test';
import { capture } from '../../dist/page/capture.js';
import { rowsOf } from '../../dist/page/rows.js';
import { findChromium } from '../corpus/workspace.mjs';
import { sideBySide, timed } from './timing.mjs';

function table(length) {
  const row = (n) =>
    `<tr><td><input type="checkbox" aria-label="Select A-${n}"><td><a href="/orders/${n}">A-${n}</a>` +
    `<td>Customer ${n}<td>$${n}.00<td><button>Edit</button>`;
  const rows = Array.from({ length }, (_, n) => row(n)).join('');
  return `<h1>Orders</h1><table><thead><tr><th>Pick<th>Order<th>Customer<th>Total<th>Actions<tbody>${rows}</table>`;
}

export async function* pageRatios({ runs }) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const [small, large] = [await browser.newPage(), await browser.newPage()];
    await small.setContent(table(500));
    await large.setContent(table(5000));
    const read = (page) => timed(async () => rowsOf(await capture(page)));
    const times = await sideBySide(runs, {
      small: () => read(small),
      large: () => read(large),
      aria: () => timed(() => large.locator('body').ariaSnapshot({ timeout: 0 })),
    });
    yield {
      name: 'Capture of 5,000 table rows ÷ ARIA snapshot',
      measured: times.large,
      against: times.aria,
      target: 1,
    };
    yield { name: 'Capture of 5,000 ÷ 500 table rows', measured: times.large, against: times.small, target: 11 };
  } finally {
    await browser.close();
  }
}
