import { afterAll } from 'vitest';
import { serve, type Route } from '../support/site.js';

const HOME = `<title>Notes</title><h1>Notes</h1><label>Note <input id="note"></label><label>Password <input type="password"></label>
<button onclick="out.textContent = 'Saved ' + note.value">Save</button><p id="out"></p>`;

const sites: Awaited<ReturnType<typeof serve>>[] = [];
afterAll(() => Promise.all(sites.map((site) => site.close())));

/** A page that saves a note, closed after the test file. */
export async function notesApp(routes: Record<string, Route> = {}) {
  const site = await serve({ '/': HOME, ...routes });
  sites.push(site);
  return site;
}

export const saving = (title: string, note = title, more = '') => `
  Scenario: ${title}
    Given I am on "/"
    When I type "${note}" into Note
    And I click Save
    Then I should see "Saved ${note}"${more}
`;

export const feature = (...scenarios: string[]) => `Feature: Notes\n${scenarios.join('')}`;

type Report = { scenarios: { title: string; status: string; steps: { by?: string }[] }[] };
export const statuses = ({ scenarios }: Report) =>
  Object.fromEntries(scenarios.map(({ title, status }) => [title, status]));
export const resolvers = ({ scenarios }: Report) =>
  scenarios.map(({ steps }) => steps.map(({ by }) => by?.[0]).join(''));
