import type { ModelRequest } from '../../../src/models/model.js';
import { runSteps, type LiveOptions, type LiveStep } from '../../support/live.js';

/** In a reply, `row(/pattern/)` stands for the number of the first offered row that matches. */
export type Scripted = string | ((request: ModelRequest) => string | Promise<string>);

function withRowNumbers(reply: string, prompt: string) {
  return reply.replace(/row\(\/(.+?)\/\)/g, (_, pattern: string) => {
    const line = prompt.split('\n').find((each) => /^\d+,/.test(each) && new RegExp(pattern).test(each));
    if (!line) throw new Error(`No row matches /${pattern}/ in:\n${prompt}`);
    return `row(${parseInt(line)})`;
  });
}

/** Runs steps with a model that gives these replies in order, and then repeats the last. */
export async function withModel(
  pages: Parameters<typeof runSteps>[0],
  steps: LiveStep[],
  replies: Scripted[],
  options: LiveOptions = {},
) {
  const requests: ModelRequest[] = [];
  const askModel = async (request: ModelRequest) => {
    const reply = replies[requests.push(request) - 1] ?? replies.at(-1)!;
    return {
      text: withRowNumbers(typeof reply === 'string' ? reply : await reply(request), request.user),
      truncated: false,
    };
  };
  const run = await runSteps(pages, steps, { askModel, ...options, settings: { timeout: 1500, ...options.settings } });
  return { ...run, requests, last: run.results.at(-1)!, clicked: () => run.page.evaluate('window.clicked ?? []') };
}

/** Notes the text of each button that is clicked. */
export const RECORDER = `<script>addEventListener('click', ({ target }) => target.tagName === 'BUTTON' && (window.clicked ??= []).push(target.id || target.textContent))</script>`;
