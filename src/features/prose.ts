import type { Background, Feature, Rule, Scenario } from '@cucumber/messages';
import type { Prose } from './slips.js';

export function sectionsOf(parent: Feature | Rule): (Background | Scenario | Rule)[] {
  return parent.children.flatMap((child) =>
    'rule' in child && child.rule ? [child.rule, ...sectionsOf(child.rule)] : [(child.background ?? child.scenario)!],
  );
}

/** The lines of a parsed file that became neither heading, tag, step nor argument. */
export function proseOf(feature: Feature, lines: readonly string[], markdown: boolean): Prose[] {
  const headings = new Map<number, number | undefined>(feature.keyword ? [[feature.location.line, undefined]] : []);
  const used = new Set<number>();
  const use = (node: { location: { line: number } } | undefined): void => void (node && used.add(node.location.line));
  feature.tags.forEach(use);
  for (const section of sectionsOf(feature)) {
    headings.set(section.location.line, 'steps' in section ? section.steps.length : undefined);
    if ('tags' in section) section.tags.forEach(use);
    for (const step of 'steps' in section ? section.steps : []) {
      [step, ...(step.dataTable?.rows ?? [])].forEach(use);
      const { location, content = '' } = step.docString ?? {};
      const length = content === '' ? 0 : content.split('\n').length;
      for (let offset = 0; location && offset <= length + 1; offset++) used.add(location.line + offset);
    }
    for (const examples of 'examples' in section ? section.examples : []) {
      headings.set(examples.location.line, 'steps' in section ? section.steps.length : undefined);
      [...examples.tags, examples.tableHeader, ...examples.tableBody].forEach(use);
    }
  }

  const blocks: Prose[] = [{ steps: undefined, lines: [] }];
  const isRemark = markdown ? /^(\|[\s:|-]*)?$/ : /^(#|$)/;
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    if (headings.has(line)) blocks.push({ steps: headings.get(line), lines: [] });
    else if (!used.has(line) && !isRemark.test(text.trim()))
      blocks.at(-1)!.lines.push({ line, text, followsStep: used.has(line - 1) });
  }
  return blocks.filter((block) => block.lines.length > 0);
}
