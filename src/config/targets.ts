/** A language that specs are written in. Its printer is chosen in `emit/spec.ts`. */
interface Language {
  fileOf(name: string): string;
  /**
   * Only where Playwright's own runner cannot run the spec. It is then proven and healed through a TypeScript stand-in
   * with the same actions, and hand edits are not merged.
   */
  foreign?: {
    /** Matches the paths of its specs. */
    paths: RegExp;
    /** Captures each test's title, as a string literal with its quotes. */
    titles: RegExp;
  };
}

const LANGUAGES = {
  ts: { fileOf: (name) => `${name}.spec.ts` },
  js: { fileOf: (name) => `${name}.spec.js` },
  python: {
    fileOf: (name) => `test_${name.replace(/[^\p{L}\p{N}]+/gu, '_')}.py`,
    foreign: {
      paths: /(^|\/)test_[^/]*\.py$/,
      // A test's doc string is its title.
      titles: /^[ \t]*def test_[^(\n]*\([^)]*\)[^:\n]*:\n[ \t]+""("(?:[^\\\n]|\\.)*?")""/gm,
    },
  },
} satisfies Record<string, Language>;

export type Target = keyof typeof LANGUAGES;

export const TARGETS = Object.keys(LANGUAGES) as [Target, ...Target[]];

export function languageOf(target: Target): Language {
  return LANGUAGES[target];
}

export function isForeign(target: Target): boolean {
  return languageOf(target).foreign !== undefined;
}

/** The target in which Playwright's own runner runs this one's actions. */
export function runnableTarget(target: Target): Target {
  return isForeign(target) ? 'ts' : target;
}

/** Where heal runs a foreign spec's actions. Undefined for any other file. */
export function standInOf(spec: string): string | undefined {
  const needsOne = TARGETS.some((target) => languageOf(target).foreign?.paths.test(spec));
  return needsOne ? spec.replace(/\.\w+$/, '.spec.ts') : undefined;
}
