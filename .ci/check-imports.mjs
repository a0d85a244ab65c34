// Imports point one way, no code is imported in a circle, and only the user's runner ever loads Playwright's test package.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { LAYERS } from './layers.mjs';

const order = LAYERS.flat();
const problems = [];
/** Each file's imports that are more than types. */
const needs = new Map();

for (const file of fs.readdirSync('src', { recursive: true }).filter((name) => name.endsWith('.ts'))) {
  const [folder, ...rest] = file.split(path.sep);
  if (rest.length === 0) continue;
  if (!order.includes(folder)) problems.push(`src/${file}: add "${folder}" to .ci/layers.mjs`);
  const source = fs.readFileSync(path.join('src', file), 'utf8');
  for (const { fileName } of ts.preProcessFile(source).importedFiles) {
    if (!fileName.startsWith('.')) continue;
    const [imported] = path.join(path.dirname(file), fileName).split(path.sep);
    if (order.indexOf(imported) > order.indexOf(folder))
      problems.push(`src/${file}: ${folder} may not import ${imported}`);
  }
  const loaded = [...source.matchAll(/^(?:import|export) (?!type )[^;]*? from '(\.[^']*)\.js'/gm)];
  needs.set(
    file,
    loaded.map(([, name]) => path.join(path.dirname(file), `${name}.ts`)),
  );
  // Helpers are copied into specs, where the import is the user's own.
  if (!rest.includes('helpers') && /^import (?!type )[^;]*'@playwright\/test'/m.test(source)) {
    problems.push(`src/${file}: a second copy of @playwright/test breaks the runner; import types only`);
  }
}

const visited = new Set();
function findCircles(file, trail) {
  if (trail.includes(file)) problems.push(`A circle of imports: ${trail.slice(trail.indexOf(file)).join(' → ')}`);
  if (visited.has(file)) return;
  visited.add(file);
  for (const next of needs.get(file) ?? []) findCircles(next, [...trail, file]);
}
for (const file of needs.keys()) findCircles(file, []);

for (const problem of problems) console.error(problem);
process.exit(problems.length ? 1 : 0);
