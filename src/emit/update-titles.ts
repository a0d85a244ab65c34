import type { CachedScenario } from '../cache/format.js';
import { isForeign, languageOf, type Target } from '../config/targets.js';

const STRING = String.raw`'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"`;
/** Comments and other strings are matched too, so that nothing inside them counts. */
const JAVASCRIPT = new RegExp(
  String.raw`(?<![\w.])test(?:\.(?:only|skip|fixme|fail))?\(\s*(${STRING}|\x60[^\x60]*\x60)|(?<![\w.])test\.step\(\s*(${STRING}|\x60[^\x60]*\x60)|^[ \t]*/\*[^]*?(?:\*/|$(?![^]))|//.*|${STRING}`,
  'gm',
);
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v', 0: '\0' };

/** The titles that have no test in this spec. It loads no parser, so that `--check` stays quick. */
export function missingTests(spec: string, titles: readonly string[], target: Target): string[] {
  const pattern = languageOf(target).foreign?.titles ?? JAVASCRIPT;
  const literals = [...spec.matchAll(pattern)].flatMap((match) => match[1] ?? []);
  const present = new Set(literals.map((literal) => unescaped(literal.slice(1, -1)).trim()));
  return titles.filter((title) => !present.has(title.trim()));
}

/** The tests and steps that this spec should have and has not, such as `the test "Log in"`. */
export function missingFrom(spec: string, scenarios: readonly CachedScenario[], target: Target): string[] {
  const titles = scenarios.map(({ title }) => title);
  const tests = missingTests(spec, titles, target).map((title) => `the test "${title}"`);
  if (tests.length > 0 || isForeign(target)) return tests;
  const { hoisted, byTest } = stepTitlesIn(spec);
  return scenarios.flatMap(({ title, steps }) =>
    steps
      .map(({ keyword, text }) => (keyword + text).trim())
      .filter((step) => !hoisted.has(step) && !byTest.get(title.trim())?.has(step))
      .map((step) => `the step "${step}" of "${title}"`),
  );
}

/** A step above the first test, as in a hook, counts for all of them. */
function stepTitlesIn(spec: string): { hoisted: Set<string>; byTest: Map<string, Set<string>> } {
  const hoisted = new Set<string>();
  const byTest = new Map<string, Set<string>>();
  let current = hoisted;
  for (const [, test, step] of spec.matchAll(JAVASCRIPT)) {
    const title = unescaped((test ?? step ?? '').slice(1, -1)).trim();
    if (test) byTest.set(title, (current = byTest.get(title) ?? new Set()));
    else if (step) current.add(title);
  }
  return { hoisted, byTest };
}

function unescaped(text: string): string {
  return text.replace(/\\(?:u\{(\w+)\}|U(\w{8})|u(\w{4})|x(\w{2})|(.))/g, (_, ...groups: (string | undefined)[]) => {
    const code = parseInt(groups.slice(0, 4).join(''), 16);
    return code <= 0x10ffff ? String.fromCodePoint(code) : (ESCAPES[groups[4]!] ?? groups[4] ?? '');
  });
}
