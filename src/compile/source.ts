import path from 'node:path';
import type { Settings } from '../config/settings.js';
import type { Catalogue } from '../custom/catalogue.js';
import { WORKER } from '../runner/temporary.js';
import { absolutePath } from '../support/files.js';

export interface TemporarySource {
  /** The spec beside which it runs. */
  path: string;
  tests: { id: number; tags: string[] }[];
  baseUrl?: string;
  catalogue: Catalogue;
}

/** A spec whose every test hands its page to the worker module's `runScenario`. Titles are ids, so hold no secret. */
export function sourceOf({ path: spec, tests, baseUrl, catalogue }: TemporarySource, settings: Settings): string {
  const json = JSON.stringify;
  const local = (file: string): string => json(`./${path.posix.relative(path.posix.dirname(spec), file)}`);
  const modules = [...new Set(catalogue.steps.map(({ module }) => module))];
  const byPath = modules.map((file, index) => `${json(absolutePath(settings.root, file))}: module${index}`);
  const { fixtures } = catalogue;
  const names = [...new Set(['page', 'baseURL', 'testIdAttribute', ...fixtures])].join(', ');
  return `import { test, expect } from ${settings.fixtures ? local(settings.fixtures) : "'@playwright/test'"};
${modules.map((file, index) => `import * as module${index} from ${local(file)};`).join('\n')}
const modules = { ${byPath.join(', ')} };
${baseUrl ? `test.use({ baseURL: ${json(baseUrl)} });` : ''}
test.describe.configure({ mode: 'parallel' });
for (const { id, tags } of ${json(tests)}) {
  test(String(id), { tag: tags }, async ({ ${names} }) => {
    // Each step has its own time limit, and a person or a model may take long to answer.
    test.setTimeout(0);
    await ${WORKER}.runScenario(id, { page, expect, baseURL, testIdAttribute, modules, fixtures: { ${fixtures.join(', ')} } });
  });
}
`;
}
