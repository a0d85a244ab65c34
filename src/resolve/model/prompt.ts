import fs from 'node:fs';
import type { CustomStep } from '../../custom/catalogue.js';
import { withinTokens } from '../../models/tokens.js';
import type { Snapshot } from '../../page/node.js';
import { namesIn, textsOf } from '../../secrets/needed.js';
import type { Stage, StepContext } from '../stage.js';
import type { Brief } from './brief.js';
import { shared, termsOf } from './terms.js';

/** The most that each part of a prompt may take. Together they leave room for rows in both calls. */
const TOKENS = { step: 260, extra: 90, earlier: 60, names: 70, custom: 110, done: 110, problem: 110, page: 30 };

const templates = new Map<string, string>();

export function templateOf(name: 'action' | 'check' | 'rows' | 'menu'): string {
  const text =
    templates.get(name) ?? fs.readFileSync(new URL(`../../../templates/prompts/${name}.md`, import.meta.url), 'utf8');
  templates.set(name, text);
  return text.trim();
}

/** How a step stands when the model is asked. */
export interface Situation {
  context: StepContext;
  brief: Brief;
  custom: readonly CustomStep[];
  /** Its actions so far, in words. */
  done: readonly string[];
  /** Why the last replies were refused, oldest first. */
  problems: readonly string[];
}

function part(title: string, text: string, tokens: number): string[] {
  return text ? [`${title}: ${withinTokens(text, tokens)}`] : [];
}

/** The latest items that fit, oldest first. */
function latest(items: readonly string[], tokens: number): string {
  const text = items.join('; ');
  if (items.length < 2 || withinTokens(text, tokens) === text) return text;
  return latest(items.slice(Math.max(1, items.length - 8)), tokens);
}

export function pageLine({ title, url }: Snapshot, { mask }: StepContext): string {
  return part('Page', mask(`${title} ${url.replace(/^\w+:\/\/[^/]+/, '')}`), TOKENS.page).join('');
}

export function dialogLine({ type, message }: NonNullable<Stage['dialog']>): string {
  const quoted = JSON.stringify(withinTokens(message, TOKENS.extra));
  return `A native ${type} dialog is open: ${quoted}\nAnswer it first, with the line STEP I accept the dialog, or STEP I dismiss the dialog. Add the line MORE if the step then goes on.`;
}

/** What the step may draw on. A literal step that quotes its values needs none of it. */
export function background({ context, brief, custom }: Situation): string[] {
  if (brief.intents.length > 0 && brief.phrases.length > 0 && !/\b(it|that|them|same)\b/.test(context.step.text))
    return [];
  const earlier = context.earlier.map(({ step }) => context.mask(step.text));
  const steps = byRelevance(
    custom.map(({ expression, description }) => `${expression} (${description})`),
    brief,
  );
  return [
    ...part('Earlier steps', latest(earlier, TOKENS.earlier), TOKENS.earlier),
    ...part('Values', byRelevance(valuesOf(context), brief).join('; '), TOKENS.names),
    ...part("The team's own steps, to use as the line STEP <its words>", steps.join('; '), TOKENS.custom),
  ];
}

/** Secrets appear by name only. */
function valuesOf({ data, variables, earlier, mask }: StepContext): string[] {
  const secrets = earlier.flatMap(({ step }) => textsOf(step).map(mask).flatMap(namesIn));
  const known = Object.entries(data).map(
    ([name, value]) => `\${${name}}${namesIn(value).length > 0 ? '' : `=${mask(value)}`}`,
  );
  return [...new Set([...known, ...[...variables, ...secrets].map((name) => `\${${name}}`)])];
}

function byRelevance(items: readonly string[], { terms }: Brief): string[] {
  const scored = items.map((item) => ({ item, score: shared(termsOf(item), terms).length }));
  return scored.sort((a, b) => b.score - a.score).map(({ item }) => item);
}

/** The end of a prompt, which small models heed most. */
export function question({ context: { step, mask }, brief, done, problems }: Situation): string[] {
  const table = step.table?.map((cells) => cells.join(' | ')).join('\n') ?? '';
  return [
    ...(step.type === 'context' && brief.kind === 'either' ? ['The step is a set-up: make it so.'] : []),
    ...part('Step', mask(step.text), TOKENS.step),
    ...part('Its table', mask(table && `\n${table}`), TOKENS.step),
    ...part('Its text, which "${docString}" stands for', mask(step.docString ?? ''), TOKENS.extra),
    ...part('Already done for it', latest(done, TOKENS.done), TOKENS.done),
    ...part('Your reply was refused', mask(latest(problems, TOKENS.problem)), TOKENS.problem),
  ];
}

/** For a menu, which itself leaves out what was refused. */
export function shortQuestion({ context: { step, mask }, done }: Situation): string[] {
  return [
    ...part('Step', mask([step.text, ...(step.table ?? []).map((cells) => cells.join(' | '))].join('\n')), TOKENS.step),
    ...part('Already done', latest(done, TOKENS.done), TOKENS.done),
  ];
}
