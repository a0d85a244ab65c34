import { afterAll } from 'vitest';
import { SITE } from '../steps-reference/site.js';
import { serve } from '../support/site.js';

const HOME = `<title>Notes</title><h1>Notes</h1>
<label>Note <input id="note"></label><label>Password <input type="password" id="pw"></label>
<button onclick="fetch('/save', { method: 'POST', body: note.value }).then(() => out.textContent = 'Saved ' + note.value)">Save</button>
<button onclick="out.textContent = 'Welcome ' + pw.value">Unlock</button>
<button onclick="if (confirm('Wipe all?')) out.textContent = 'Wiped'">Wipe</button>
<table>${['Ann', 'Bo'].map((name) => `<tr><td>${name}<td><button onclick="out.textContent = 'Opened ${name}'">Open</button>`).join('')}</table>
<p id="out"></p>
<script>
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...args) {
    navigator.sendBeacon('/outlined', this.id || this.textContent);
    return animate.apply(this, args);
  };
</script>`;

const sites: Awaited<ReturnType<typeof serve>>[] = [];
afterAll(() => Promise.all(sites.map((site) => site.close())));

/** A page of notes and a canvas, closed after the test file. */
export async function recordedApp() {
  const site = await serve({ '/': HOME, '/save': 'ok', '/outlined': 'ok', '/canvas': SITE['/canvas']! });
  sites.push(site);
  const sentTo = (url: string) => site.requests.filter((request) => request.url === url).map(({ body }) => body);
  return { ...site, sentTo };
}

export const lines = (...each: string[]) => `${each.join('\n')}\n`;
