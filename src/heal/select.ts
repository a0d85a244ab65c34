import type { Settings } from '../config/settings.js';
import { tagFilter } from '../features/tags.js';
import type { Selection } from './pass.js';
import type { SpecTest } from './spec/outline.js';
import type { HealSpec } from './specs.js';

const DID_NOT_COMPILE = /throw new Error\(\s*['"]This (step|scenario) (did not compile|has no steps)/;

export function didNotCompile(code: string): boolean {
  return DID_NOT_COMPILE.test(code);
}

/**
 * What `--tags` and `--shard` leave. A shard takes whole specs, so that shards merge without conflict. A scenario that
 * did not compile can never pass, so it is not run.
 */
export function select(
  specs: readonly HealSpec[],
  { tags, shard }: Settings,
  isWanted: (spec: string, title: string) => boolean = () => true,
): { selections: Selection[]; uncompiled: { spec: HealSpec; test: SpecTest }[] } {
  const hasTags = tagFilter(tags);
  const ours = specs.filter((_, index) => !shard || index % shard.total === shard.index - 1);
  const uncompiled: { spec: HealSpec; test: SpecTest }[] = [];
  const selections = ours.flatMap((spec): Selection[] => {
    const { tests, hasUnlisted } = spec.outline;
    const wanted = tests.filter((test) => hasTags(test) && isWanted(spec.path, test.title));
    const red = wanted.filter(({ start, end }) => didNotCompile(spec.runs.text.slice(start, end)));
    if (hasUnlisted && !tags && wanted.length === tests.length) return [{ spec, only: undefined }];
    uncompiled.push(...red.map((test) => ({ spec, test })));
    const only = wanted.filter((test) => !red.includes(test)).map(({ title }) => title);
    return only.length > 0 ? [{ spec, only }] : [];
  });
  return { selections, uncompiled };
}
