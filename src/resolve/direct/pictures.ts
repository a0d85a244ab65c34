import path from 'node:path';
import type { Action } from '../../actions/action.js';
import { StepError } from '../../support/errors.js';
import { absolutePath, projectPath, writeAtomic } from '../../support/files.js';
import { findStepFile } from '../files.js';
import type { Stage, StepContext } from '../stage.js';
import { parserFor, refuse, refuseAttachments, wordingOf } from './wording.js';

const RULES = {
  image: '[the] (image|picture) <files>',
  patience: '[,] (within|for [up to|at most]|up to) <number> (seconds|second)',
  screenshot: '[the] [screenshot|snapshot|baseline|image] <files>',
};

const PATTERNS = {
  click: ['@beforeCommand @click @image [@patience]'],
  wait: [
    '@beforeCommand wait~ [@patience] (for|until) @image [to appear|appears|is @shown] [@patience]',
    '@beforeClaim (@sees @image|@image @is @shown|@image @does appear~) [@patience]',
  ],
  screenshot: [
    '@beforeClaim @thePage @does (match~|look~ like) @screenshot',
    '@beforeCommand compare~ [the] (page|screen) (with|to|against) @screenshot',
  ],
};

const POINT =
  /^(.*?)\bat (?:the )?(?:point |position |coordinates )?\(?(?:x ?= ?)?(\d{1,5})(?: ?, ?| and | )(?:y ?= ?)?(\d{1,5})\)?\.?$/i;

/** Steps for pages that are only pixels. */
export async function readPicture(context: StepContext, stage: Stage): Promise<Action[] | undefined> {
  const { step } = context;
  const [, verb, x, y] = POINT.exec(step.text.trim()) ?? [];
  if (verb && wordingOf(parserFor({ ...step, text: verb }, {}), { click: ['@beforeCommand (click~|tap~)'] })) {
    refuseAttachments(step);
    return [{ kind: 'clickPoint', x: Number(x), y: Number(y) }];
  }
  const wording = /\.png\b/i.test(step.text) ? wordingOf(parserFor(step, RULES), PATTERNS) : undefined;
  const [file, another] = wording?.files ?? [];
  if (!wording || !file || another || wording.not) return undefined;
  refuseAttachments(step);
  if (wording.is === 'screenshot') return [await screenshotCheck(context, stage, file.text)];
  // In a gallery or a file manager, "logo.png" is the name of something on the page.
  if (!findStepFile(context, file.text)) return undefined;
  return [imageAction(context, file.text, wording.is, wording.number)];
}

export function imageAction(context: StepContext, name: string, then: 'click' | 'wait', seconds?: number): Action {
  const file = findStepFile(context, asPng(name));
  if (!file)
    throw new StepError('environment', `There is no image "${name}" beside the feature or at the project's root.`);
  return { kind: 'image', path: file, then, ...(seconds !== undefined && { seconds }) };
}

/** A missing screenshot is taken, but the step fails: nobody has seen yet that it is right. */
export async function screenshotCheck(context: StepContext, stage: Stage, name: string): Promise<Action> {
  const { settings, step } = context;
  const found = findStepFile(context, asPng(name));
  if (found) return { kind: 'checkScreenshot', path: found };
  const file = projectPath(settings.root, path.resolve(settings.root, path.dirname(step.file), name));
  if (settings.dryRun || file.startsWith('../') || path.isAbsolute(file))
    throw new StepError('environment', `There is no screenshot "${name}".`);
  await stage.look();
  writeAtomic(
    absolutePath(settings.root, file),
    await stage.page.screenshot({ scale: 'css', animations: 'disabled' }),
    file,
  );
  throw new StepError('environment', `There was no screenshot "${name}", so the page was saved as ${file}.`, {
    hint: 'Look at it. If it is right, compile again; if not, delete it.',
  });
}

function asPng(name: string): string {
  return /\.png$/i.test(name) ? name : refuse(`"${name}" is not a PNG file.`);
}
