import type { Settings } from '../config/settings.js';
import { isIdentifier } from '../actions/names.js';
import { InputError, messageOf, type Warning } from '../support/errors.js';
import { findFiles } from '../support/files.js';
import { Catalogue, type CustomStep } from './catalogue.js';
import type { StepDefinition, StepFunction } from './define.js';
import { fixturesOf } from './fixtures.js';
import { type Exports, ModuleLoader } from './modules.js';

const SCRIPT = /(?<!\.d|\.test|\.spec)\.[cm]?[jt]s$/;
const PYTHON = /(?<!__init__)\.py$/;

type Marked = StepFunction & { step?: Partial<StepDefinition> };

const loaded = new Map<string, Promise<Catalogue>>();

/** The custom steps that `settings.steps` names. They are loaded once per process. */
export function loadCustomSteps({ root, steps: paths }: Pick<Settings, 'root' | 'steps'>): Promise<Catalogue> {
  const key = JSON.stringify([root, paths]);
  const catalogue = loaded.get(key) ?? readCatalogue(root, paths);
  loaded.set(key, catalogue);
  return catalogue;
}

async function readCatalogue(root: string, paths: string[]): Promise<Catalogue> {
  const files = findFiles(root, paths, (file) => SCRIPT.test(file) || PYTHON.test(file));
  const loader = new ModuleLoader(root);
  const modules = new Map<string, Exports>();
  for (const file of files.filter((name) => !name.endsWith('.py'))) modules.set(file, await loader.load(file));

  // A function that is exported twice, as through an index, is one step.
  const steps = new Map<StepFunction, CustomStep>();
  for (const [module, exports] of modules) {
    if (loader.needsGenE2e(module)) continue;
    for (const [name, run] of markedIn(exports)) {
      if (!steps.has(run)) steps.set(run, await customStep(module, name, run));
    }
  }
  const marked = [...modules].flatMap(([file, exports]) => markedIn(exports).map(([, run]) => [run, file] as const));
  const stranded = [...loader.defined, ...marked].find(([run]) => !steps.has(run));
  if (stranded) throw cannotBeImported(stranded[0], stranded[1]);
  return new Catalogue([...steps.values()], files.filter((file) => file.endsWith('.py')).map(portingAdvice));
}

function markedIn(exports: Exports): [string, Marked][] {
  return Object.entries(exports).filter((entry): entry is [string, Marked] => {
    const step = typeof entry[1] === 'function' && (entry[1] as Marked).step;
    // Playwright's `test`, which a fixtures file exports, has a `step` too: a function.
    return Boolean(step) && typeof step !== 'function';
  });
}

async function customStep(module: string, name: string, run: Marked): Promise<CustomStep> {
  const refuse = (problem: string, hint: string): never => {
    throw new InputError(`The custom step ${name} ${problem}`, { place: { file: module }, hint });
  };
  const { expression, description } = run.step ?? {};
  if (typeof expression !== 'string' || !expression.trim() || typeof description !== 'string') {
    return refuse(
      'needs an expression and a description.',
      `Write: ${name}.step = { expression: '…', description: '…' };`,
    );
  }
  if (name === 'default' || !isIdentifier(name))
    refuse('is not a named export.', 'Write: export async function myStep(…)');
  const fixtures =
    fixturesOf(run) ?? refuse('does not name its fixtures.', 'Destructure its first parameter: ({ page }, …)');
  const { CucumberExpression, ParameterTypeRegistry } = await import('@cucumber/cucumber-expressions');
  try {
    const pattern = new CucumberExpression(expression, new ParameterTypeRegistry());
    return { module, name, expression, description, fixtures, pattern };
  } catch (error) {
    return refuse(
      `has a faulty expression. ${messageOf(error)}`,
      'Parameters are {string}, {int}, {float}, {word} and {}.',
    );
  }
}

function cannotBeImported(run: Marked, file: string): InputError {
  return new InputError(
    `A spec could not import the function of the custom step "${run.step?.expression}" without gen-e2e.`,
    {
      place: { file },
      hint: 'Export it from a module that is among `steps` and imports only types from gen-e2e. There, `myStep.step = { expression, description }` defines it.',
    },
  );
}

function portingAdvice(file: string): Warning {
  const message = `Python tools are not run. To port this one, export its function from a .ts file in the same folder, as \`export async function myTool({ page }, text: string) { … }\`, and add \`myTool.step = { expression: 'I do it with {string}', description: '…' }\`.`;
  return { message, place: { file } };
}
