import { subtreeOf, type PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import { findStepFile } from '../../files.js';
import type { Words } from '../../grammar/intent.js';
import { locateIn } from '../match/area.js';
import { find } from '../match/find.js';
import { ambiguous } from '../match/refusal.js';
import { FILE_FIELD, POINTABLE } from '../match/wants.js';
import { spelled, unlessMissing, type CommandOf, type Scene } from '../scene.js';

function fileNamed(scene: Scene, words: Words): string {
  const file = findStepFile(scene.context, spelled(scene, words));
  if (file) return file;
  throw new StepError(
    words.quoted ? 'environment' : 'not-understood',
    `There is no file "${words.text}" beside the feature or at the project's root`,
  );
}

export async function upload(scene: Scene, { files, field }: CommandOf<'upload'>): Promise<void> {
  const paths = files.map((words) => fileNamed(scene, words));
  const input = await unlessMissing(() => find(scene, { ...field, noun: undefined }, FILE_FIELD));
  if (input)
    return scene.stage.perform({ kind: 'upload', target: (await input.locate()).chain, files: paths }, input.node);
  const opener = await find(scene, field ?? { label: { text: 'upload', quoted: false } }, POINTABLE);
  const hasInputs = (node: PageNode): boolean => subtreeOf(scene.page, node).some(FILE_FIELD.accepts);
  const zone = [opener.node, opener.node.parent, opener.node.parent?.parent].find((node) => node && hasInputs(node));
  const inputs = zone ? subtreeOf(scene.page, zone).filter(FILE_FIELD.accepts) : [];
  if (inputs.length > 1) throw ambiguous(scene, field ?? {}, inputs);
  const { node, chain } = inputs[0] ? await locateIn(scene, opener.area, inputs[0]) : await opener.locate();
  await scene.stage.perform(
    { kind: 'upload', target: chain, files: paths, ...(!inputs[0] && { chooser: true }) },
    node,
  );
}
