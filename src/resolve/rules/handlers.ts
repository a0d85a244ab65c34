import type { Assertion, Command, Intent } from '../grammar/intent.js';
import type { Stage, StepContext } from '../stage.js';
import { every } from './claims/columns.js';
import { compare, remember } from './claims/compare.js';
import { has, hasAttribute } from './claims/content.js';
import { count } from './claims/count.js';
import { dialogShown, downloaded, nativeDialogCheck } from './claims/events.js';
import { before, sorted } from './claims/order.js';
import { onPage, pageProperty } from './claims/page.js';
import { see } from './claims/see.js';
import { chosen, inState } from './claims/state.js';
import { table } from './claims/table.js';
import { answerDialog, close, onNativeDialog } from './commands/dialogs.js';
import { fill, fillTable, replace, submit } from './commands/fields.js';
import { destinationOf, goTo, navigate } from './commands/navigate.js';
import { click, download, drag, expand, point, pressOn } from './commands/pointer.js';
import { select } from './commands/select.js';
import { switchFrame, switchTab } from './commands/tabs.js';
import { toggle } from './commands/toggle.js';
import { upload } from './commands/upload.js';
import type { Scene } from './scene.js';

/** Performs an intent that does not depend on what the page shows, sparing a capture. False for any other. */
export async function needsNoPage(intent: Intent | undefined, context: StepContext, stage: Stage): Promise<boolean> {
  const work = intent && pagelessWork(intent, context, stage);
  await work;
  return work !== undefined;
}

function pagelessWork(intent: Intent, context: StepContext, stage: Stage): Promise<void> | undefined {
  const aboutDialog = stage.dialog && onNativeDialog(intent, context, stage.dialog.message);
  if (aboutDialog) return stage.perform(aboutDialog);
  if ('claim' in intent) {
    if (intent.claim === 'download') return downloaded(context, stage, intent);
    const isNative =
      stage.dialog !== undefined || [...context.earlier].at(-1)?.actions.some(({ kind }) => kind === 'answerDialog');
    return intent.claim === 'dialog' && isNative && !intent.negated
      ? stage.perform(nativeDialogCheck(context, intent))
      : undefined;
  }
  switch (intent.do) {
    case 'navigate': {
      const url = destinationOf(context, intent.destination);
      return url === undefined || (intent.verb === 'start' && context.earlier.length > 0)
        ? undefined
        : goTo(context, stage, url);
    }
    case 'history':
      return stage.perform({ kind: 'history', move: intent.move });
    case 'press':
      return intent.thing
        ? undefined
        : stage.perform({ kind: 'press', key: intent.key, ...(intent.times && { times: intent.times }) });
    case 'scrollPage':
      return stage.perform({ kind: 'scrollPage', to: intent.to });
    case 'wait':
      return stage.perform(intent.ms === undefined ? { kind: 'settle' } : { kind: 'pause', ms: intent.ms });
    case 'answerDialog':
      return (
        stage.dialog &&
        stage.perform({
          kind: 'answerDialog',
          accept: intent.accept,
          ...(intent.text && { text: context.value(intent.text.text) }),
        })
      );
    case 'closeTab':
      return stage.perform({ kind: 'closeTab' });
    case 'viewport':
      return stage.perform({ kind: 'viewport', width: intent.width, height: intent.height });
    default:
      return undefined;
  }
}

export async function carryOut(scene: Scene, intent: Intent): Promise<void> {
  if (await needsNoPage(intent, scene.context, scene.stage)) return;
  return 'do' in intent ? obey(scene, intent) : verify(scene, intent);
}

function obey(scene: Scene, command: Command): Promise<void> | undefined {
  switch (command.do) {
    case 'navigate':
      return command.verb === 'start'
        ? onPage(scene, { claim: 'onPage', destination: command.destination, negated: false })
        : navigate(scene, command);
    case 'click':
      return click(scene, command);
    case 'download':
      return download(scene, command.thing);
    case 'expand':
      return expand(scene, command);
    case 'hover':
    case 'focus':
    case 'scrollTo':
      return point(scene, command.do, command.thing);
    case 'fill':
      return fill(scene, command);
    case 'fillTable':
      return fillTable(scene, command);
    case 'replace':
      return replace(scene, command);
    case 'select':
      return select(scene, command);
    case 'toggle':
      return toggle(scene, command);
    case 'press':
      return pressOn(scene, command);
    case 'submit':
      return submit(scene, command.thing);
    case 'close':
      return close(scene, command.thing);
    case 'upload':
      return upload(scene, command);
    case 'drag':
      return drag(scene, command);
    case 'answerDialog':
      return answerDialog(scene, command);
    case 'switchTab':
      return switchTab(scene, command);
    case 'switchFrame':
      return switchFrame(scene, command);
    case 'remember':
      return remember(scene, command);
    case 'history':
    case 'scrollPage':
    case 'wait':
    case 'closeTab':
    case 'viewport':
      return undefined;
  }
}

function verify(scene: Scene, claim: Assertion & { negated: boolean }): Promise<void> | undefined {
  switch (claim.claim) {
    case 'see':
      return see(scene, claim);
    case 'has':
      return has(scene, claim);
    case 'attribute':
      return hasAttribute(scene, claim);
    case 'state':
      return inState(scene, claim);
    case 'chosen':
      return chosen(scene, claim);
    case 'count':
      return count(scene, claim);
    case 'every':
      return every(scene, claim);
    case 'page':
      return pageProperty(scene, claim);
    case 'onPage':
      return onPage(scene, claim);
    case 'sorted':
      return sorted(scene, claim);
    case 'before':
      return before(scene, claim);
    case 'table':
      return table(scene, claim);
    case 'compare':
      return compare(scene, claim);
    case 'dialog':
      return dialogShown(scene, claim);
    case 'download':
      return undefined;
  }
}
