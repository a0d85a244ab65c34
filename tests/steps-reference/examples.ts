import fs from 'node:fs';
import { generateMessages } from '@cucumber/gherkin';
import { IdGenerator, SourceMediaType } from '@cucumber/messages';
import type { Step } from '../../src/features/scenario.js';

export function readDoc(name: string): string {
  return fs.readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
}

/** A page's code blocks in one language, each with the heading that it is under. */
export function blocksOf(name: string, language: string): { title: string; code: string }[] {
  const text = readDoc(name);
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(
    ({ 1: code, index }, position) => ({
      title: `${position + 1}. ${[...text.slice(0, index).matchAll(/^##+ (.*)/gm)].at(-1)?.[1]}`,
      code: code!,
    }),
  );
}

/** The steps of a block, as `runSteps` takes them. */
export function stepsOf(code: string): Partial<Step>[] {
  const options = { includeGherkinDocument: true, newId: IdGenerator.incrementing() };
  const [message] = generateMessages(
    `Feature:\nScenario:\n${code}`,
    'example',
    SourceMediaType.TEXT_X_CUCUMBER_GHERKIN_PLAIN,
    options,
  );
  const steps = message?.gherkinDocument?.feature?.children[0]?.scenario?.steps;
  if (!steps?.length) throw new Error(`Not Gherkin: ${message?.parseError?.message}\n${code}`);
  return steps.map(({ keyword, text, dataTable, docString }) => ({
    text: keyword === '* ' ? text : keyword + text,
    ...(dataTable && { table: dataTable.rows.map(({ cells }) => cells.map(({ value }) => value)) }),
    ...(docString && { docString: docString.content }),
  }));
}

/** The step that failed and why, or nothing. */
export function failuresOf(results: { step: { text: string }; failure?: { message: string } }[]): string[] {
  return results.flatMap(({ step, failure }) => (failure ? [`${step.text}: ${failure.message}`] : []));
}
