import type { Action } from '../../actions/action.js';
import { loadCustomSteps } from '../../custom/load.js';
import type { Stage, StepContext } from '../stage.js';
import { readCommand } from './commands.js';
import { readPicture } from './pictures.js';
import { readQuery, readQueryCheck } from './queries.js';
import { readRequest } from './requests.js';
import { readResponseCheck } from './responses.js';

/** The step's actions, or undefined if it is not this reader's kind of step. */
type Reader = (context: StepContext, stage: Stage) => Action[] | undefined | Promise<Action[] | undefined>;

/** The team's own steps come first, so that they can take over any wording. */
const READERS: Reader[] = [
  readCustomStep,
  readLine,
  readCommand,
  readPicture,
  readRequest,
  readResponseCheck,
  readQuery,
  readQueryCheck,
];

/** Performs a step that needs no element to be found. False if it is another kind of step. */
export async function resolveDirect(context: StepContext, stage: Stage): Promise<boolean> {
  for (const read of READERS) {
    const actions = await read(context, stage);
    if (!actions) continue;
    for (const action of actions) await stage.perform(action);
    return true;
  }
  return false;
}

async function readCustomStep({ step, settings, value }: StepContext): Promise<Action[] | undefined> {
  const call = (await loadCustomSteps(settings)).match(step.text);
  if (!call) return undefined;
  const { module, name, fixtures } = call.step;
  const args = [
    ...call.args.map((arg) => (typeof arg === 'number' ? arg : value(arg))),
    ...(step.table ? [{ table: step.table.map((row) => row.map((cell) => value(cell))) }] : []),
    ...(step.docString === undefined ? [] : [value(step.docString)]),
  ];
  return [{ kind: 'call', module, name, args, ...(fixtures.length > 0 && { fixtures }) }];
}

async function readLine({ step }: StepContext): Promise<Action[] | undefined> {
  const code = step.text.trim().replace(/^`(.*)`$/s, '$1');
  if (!/^(?:await\s+)?(?:page\d*\.\w+[.(]|expect[.(])/.test(code)) return undefined;
  const { parseLine } = await import('../../actions/parse.js');
  return [parseLine(code, { backend: true })];
}
