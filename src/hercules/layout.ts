import fs from 'node:fs';
import path from 'node:path';
import type { Layout } from '../run/layout.js';
import { InputError } from '../support/errors.js';
import { absolutePath, findFiles, projectPath } from '../support/files.js';
import { DEFAULT_BASE, type Inputs } from './inputs.js';

/** The project paths that a Hercules project reads and writes. */
export interface Places extends Layout {
  features: string[];
  /** Empty if there is no test data. */
  data: string[];
  tools: string[];
  chatLog: string;
}

export function placesOf(root: string, inputs: Inputs, paths: readonly string[]): Places {
  const base = inputs.text('PROJECT_SOURCE_ROOT') ?? DEFAULT_BASE;
  const inBase = (name: string): string => projectPath(root, path.join(base, name));
  const exists = (file: string): boolean => fs.existsSync(absolutePath(root, file));

  const named = [inputs.text('INPUT_GHERKIN_FILE_PATH') ?? []].flat();
  const given = [...paths, ...(paths.length === 0 || inputs.isFlag('INPUT_GHERKIN_FILE_PATH') ? named : [])];
  const sources = given.length > 0 ? given : [inBase('input')].filter(exists);
  const features = findFiles(root, sources, (file) => /\.feature$/i.test(file));
  if (features.length === 0) {
    throw new InputError(`There is no .feature file in ${given.join(', ') || inBase('input')}.`, {
      hint: 'Name the project with --project-base, or a feature with --input-file.',
    });
  }

  const output = inputs.text('JUNIT_XML_BASE_PATH') ?? inBase('output');
  const taken = new Set<string>();
  const reports = features.map((feature) => {
    const own = path.posix.basename(feature);
    let name = own;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${number}_${own}`;
    taken.add(name.toLowerCase());
    const stem = projectPath(root, path.join(output, `${name}_result`));
    return { feature, junit: `${stem}.xml`, html: `${stem}.html` };
  });
  const data = inputs.text('TEST_DATA_PATH');
  return {
    features,
    reports,
    proofs: inBase('proofs'),
    chatLog: inBase('log_files/chat_messages.json'),
    data: data ? [data] : [inBase('test_data')].filter(exists),
    tools: (inputs.text('ADDITIONAL_TOOL_DIRS') ?? '').split(',').flatMap((folder) => folder.trim() || []),
  };
}
