import { InputError, type Place } from '../support/errors.js';
import { LIMITS } from '../support/limits.js';

const COUNTED = {
  featureLines: 'lines in one feature',
  linesBelowTag: 'lines between a tag and its heading',
  tagsPerScenario: 'tags on one scenario',
  exampleColumns: 'columns of examples',
  spacesInCell: 'spaces in a row inside a cell',
  scenariosPerRun: 'scenarios in one run',
  stepsPerRun: 'steps in one run',
  stepsPerScenario: 'steps in one scenario',
  stepCharacters: 'characters in one step',
  expandedCharacters: 'characters once examples and phrases are filled in',
  includeDepth: 'phrases and includes inside each other',
} as const;

export function checkLimit(limit: keyof typeof COUNTED, count: number, { file, line }: Place): void {
  if (count <= LIMITS[limit]) return;
  throw new InputError(`This is past the limit of ${LIMITS[limit].toLocaleString('en')} ${COUNTED[limit]}.`, {
    place: { file, line },
  });
}
