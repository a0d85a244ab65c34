import parse from '@cucumber/tag-expressions';
import { InputError, messageOf } from '../support/errors.js';
import type { Scenario } from './scenario.js';

/** Whether `--tags` selects a scenario. A tag may be written without its `@`. */
export function tagFilter(expression: string | undefined): (scenario: Pick<Scenario, 'tags'>) => boolean {
  if (!expression?.trim()) return () => true;
  try {
    const node = parse(expression);
    return ({ tags }) => node.evaluate([...tags, ...tags.map((tag) => tag.slice(1))]);
  } catch (cause) {
    throw new InputError(messageOf(cause), { hint: 'For example: --tags "@smoke and not @slow"', cause });
  }
}
