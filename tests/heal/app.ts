import { afterAll } from 'vitest';
import type { HealReport } from '../../src/heal/result.js';
import { UserProject, type RunOptions } from '../support/project.js';
import { serve, type Route } from '../support/site.js';

/** A scenario, and its page as it was compiled and as it is now. */
export interface Story {
  steps: string[];
  old: Route;
  now: Route;
  tag?: string;
}

const closers: (() => unknown)[] = [];
afterAll(() => Promise.all(closers.map((close) => close())));

/** A button that tells the server, and then the page, that it was clicked. */
export const button = (label: string, done = 'Done', tag = 'button') =>
  `<${tag} ${tag === 'a' ? 'href="#"' : 'type="button"'} onclick="fetch('/did', { method: 'POST', body: location.pathname + ' ${done}' }).then(() => document.querySelector('output').textContent = '${done}')">${label}</${tag}>`;

export const page = (body: string) => `<title>App</title><h1>App</h1>${body}<p>Small print</p><output></output>`;

const pathOf = (title: string) => `/${title.toLowerCase().replace(/\W+/g, '-')}`;

/** Compiles the stories on their old pages, and then serves the new ones. */
export async function compiled(
  stories: Record<string, Story>,
  options: {
    flags?: string[];
    config?: object;
    files?: Record<string, string>;
    routes?: Record<string, Route>;
  } & RunOptions = {},
) {
  const entries = Object.entries(stories);
  const routesOf = (version: 'old' | 'now') =>
    Object.fromEntries(entries.map(([title, story]) => [pathOf(title), story[version]]));
  const site = await serve({ '/did': 'ok', ...options.routes, ...routesOf('old') });
  closers.push(site.close);
  const scenarios = entries.map(([title, { steps, tag = '' }]) =>
    [tag, `Scenario: ${title}`, `Given I am on "${pathOf(title)}"`, ...steps].join('\n'),
  );
  const files = { 'features/app.feature': `Feature: App\n${scenarios.join('\n')}\n`, ...options.files };
  const project = UserProject.at(site.url, files, {
    expect: { timeout: 2000 },
    use: { actionTimeout: 4000 },
    ...options.config,
  });
  const { report, output } = await project.genE2e(
    ['compile', 'features', '--no-verify', ...(options.flags ?? [])],
    options,
  );
  const failed = report.scenarios.filter(({ status, tags }) => status === 'failed' && !tags.includes('@red'));
  if (failed.length > 0 || report.scenarios.length === 0) throw new Error(output);
  Object.assign(site.routes, routesOf('now'));
  site.requests.length = 0;

  async function heal(...flags: string[]) {
    const finished = await project.genE2e(['heal', '--timeout', '1500', ...flags], options);
    const healed = finished.report as HealReport;
    const scenario = (title: string) => healed.scenarios.find((each) => each.title === title)!;
    return {
      ...finished,
      report: healed,
      scenario,
      errorOf: (title: string) => scenario(title).steps.find(({ error }) => error)?.error,
    };
  }
  const deeds = () => site.requests.filter(({ url }) => url === '/did').map(({ body }) => body);
  const written = () => ({ ...project.files('generated'), ...project.files('cache') });
  return { project, site, heal, deeds, written };
}
