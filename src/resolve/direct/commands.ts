import type { Action } from '../../actions/action.js';
import { resolveByRules } from '../rules/resolver.js';
import type { Stage, StepContext } from '../stage.js';
import { imageAction, screenshotCheck } from './pictures.js';
import { refuse, refuseAttachments } from './wording.js';

/** Each command, as its help shows it. Square brackets mark what may be left out. */
const USAGE = new Map([
  ['click', 'x=10 y=20'],
  ['wait-for-text', "text='Saved'"],
  ['match-image', 'path=icon.png [seconds=10]'],
  ['wait-for-image', 'path=icon.png [seconds=10]'],
  ['match-screenshot', 'path=page.png'],
]);

/** `command=click x=10 y=20` and the like. */
export async function readCommand(context: StepContext, stage: Stage): Promise<Action[] | undefined> {
  const { step } = context;
  if (!/^\s*command=/.test(step.text)) return undefined;
  refuseAttachments(step);
  const { command, x, y, text, path = '', seconds } = settingsOf(step.text);
  switch (command) {
    case 'click':
      return [{ kind: 'clickPoint', x: numberOf('x', x), y: numberOf('y', y) }];
    case 'wait-for-text':
      await resolveByRules(
        { ...context, step: { ...step, text: 'I should see:', docString: text }, language: 'en' },
        stage,
      );
      return [];
    case 'match-screenshot':
      return [await screenshotCheck(context, stage, path)];
    default: {
      const then = command === 'match-image' ? 'click' : 'wait';
      return [imageAction(context, path, then, seconds === undefined ? undefined : numberOf('seconds', seconds))];
    }
  }
}

function settingsOf(text: string): Partial<Record<string, string>> {
  const pairs: [string, string][] = [];
  const rest = text.replace(
    /(?<!\S)([\w-]+)=(?:'(.*?)'|"(.*?)"|([^\s'"]\S*))(?!\S)/gs,
    (_, name: string, ...values: (string | undefined)[]) => {
      pairs.push([name, values[0] ?? values[1] ?? values[2] ?? '']);
      return '';
    },
  );
  const settings = Object.fromEntries(pairs);
  const { command = '' } = settings;
  const usage =
    USAGE.get(command) ??
    refuse(`There is no command "${command}".`, `The commands are ${[...USAGE.keys(), 'embed'].join(', ')}.`);
  const hint = `Write: command=${command} ${usage}`;
  const known = [...usage.matchAll(/(\[?)(\w+)=/g)].map(([, optional, name = '']) => ({ name, optional }));
  const extra = pairs
    .slice(1)
    .find(
      ([name], index) =>
        !known.some((each) => each.name === name) || pairs.slice(0, index + 1).some(([other]) => other === name),
    );
  const missing = known.find(({ name, optional }) => !optional && !settings[name]);
  if (rest.trim() || extra) refuse(`command=${command} does not take ${extra?.join('=') ?? rest.trim()}.`, hint);
  return missing ? refuse(`command=${command} needs ${missing.name}.`, hint) : settings;
}

function numberOf(name: string, text = ''): number {
  return /^\d{1,6}(\.\d+)?$/.test(text) ? Number(text) : refuse(`${name} must be a number from 0 up, not "${text}".`);
}
