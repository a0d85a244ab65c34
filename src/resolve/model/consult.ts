import type { AskModel, ModelReply } from '../../models/model.js';
import { estimateTokens } from '../../models/tokens.js';
import type { LiveSnapshot } from '../../page/live-snapshot.js';
import type { PageNode } from '../../page/node.js';
import { StepError } from '../../support/errors.js';
import type { Intent } from '../grammar/intent.js';
import type { Stage } from '../stage.js';
import type { Progress } from './constrain/choice.js';
import { menuFor } from './constrain/menu.js';
import { refuse } from './move.js';
import type { Entry } from './offer/entries.js';
import { Catalogue, noveltySince, type Offer, type Wish } from './offer/offer.js';
import { background, dialogLine, pageLine, question, templateOf, type Situation } from './prompt.js';
import { readPicked, readReply, type Reply } from './reply.js';
import { isAddress } from './terms.js';
import { markedPicture } from './vision.js';

/** Of input, for the row-picking call and the line together. */
const TOKENS_PER_ACTION = 1900;
/** For rows, when they go in a single call. */
const ROW_TOKENS = { idle: 100, literal: 330, highLevel: 800, wished: 1100, picked: 320 };
const MOST_WISHES = 4;
const PICKED = {
  schema: {
    type: 'object',
    properties: { rows: { type: 'array', items: { type: 'integer' } } },
    required: ['rows'],
    additionalProperties: false,
  },
};

/** A model that needs a menu picks rows no better than their ranking does. */
const BY_RANK = { system: '', user: '', choices: [{ say: '', reply: '' }] };

export interface Answer {
  reply: Exclude<Reply, { is: 'show' }>;
  /** The reply as the menu put it, if it is on the menu. */
  choice?: string;
  /** The snapshot that the model saw, and the nodes of its rows. Absent while a native dialog hides the page. */
  seen?: { page: LiveSnapshot; rows: PageNode[]; closest: PageNode[] };
}

export interface Consultation extends Omit<Progress, 'page'> {
  stage: Stage;
}

/** Shows the model the step and as much of the page as it needs, and returns its answer. */
export async function consult(consultation: Consultation): Promise<Answer> {
  const { stage, context, brief } = consultation;
  if (stage.dialog) {
    const shape = { grammar: 'root ::= "STEP I " ("accept" | "dismiss") " the dialog\\nMORE"' };
    const reply = readReply(await ask(consultation, [dialogLine(stage.dialog), ...question(consultation)], { shape }));
    return reply.is === 'show' ? refuse('The dialog hides the page.') : { reply };
  }
  const page = await stage.look();
  const isCheck = brief.kind === 'check';
  const before = stage.before();
  // What a plan's last action opened is likely what it needs next. On another page, everything is new.
  const hasOpened = consultation.done.length > 0 && before?.url.split('#')[0] === page.url.split('#')[0];
  const isNew = noveltySince((isCheck && brief.phrases.length === 0) || hasOpened ? before : undefined);
  const used = consultation.moves.flatMap(({ node }) => node ?? []);
  const catalogue = new Catalogue(page, { ...brief, isCheck, isNew, used }, context.mask);
  const mayPicture = context.settings.model?.vision === true;
  const head = [...background(consultation), pageLine(page, context)];
  const tail = [
    ...(mayPicture ? ['If icons, colours or layout decide, reply SHOW picture.'] : []),
    ...question(consultation),
  ];
  const room = TOKENS_PER_ACTION - estimateTokens([systemFor(consultation), ...head, ...tail].join('\n')) - 30;

  let offer = await firstOffer(catalogue, room, consultation);
  let image: string | undefined;
  for (let wishes = 0; wishes <= MOST_WISHES; wishes++) {
    const rows = offer.entries.map(({ node }) => node);
    const menu = menuFor(offer, { ...consultation, page });
    const raw = await ask(consultation, [...head, offer.text, ...tail], { shape: { menu }, image });
    const reply = readReply(raw);
    const choice = menu.choices.find((each) => each.reply === raw.text)?.say;
    if (reply.is !== 'show')
      return {
        reply,
        choice,
        seen: { page, rows, closest: catalogue.ranked.slice(0, 3).map(({ entry }) => entry.node) },
      };
    const wantsPicture = /^picture/i.test(reply.what);
    if (wantsPicture && !mayPicture) refuse('No picture is available.');
    offer = catalogue.grant(
      wantsPicture ? { kind: 'controls' } : wishOf(reply.what, rows),
      Math.min(room, ROW_TOKENS.wished),
    );
    image = wantsPicture
      ? await markedPicture(
          stage.page,
          page,
          offer.entries.map(({ node }) => node),
          context,
        )
      : undefined;
  }
  throw new StepError('not-found', 'The model kept asking for more of the page.');
}

/** One call is enough when the page is small or the step's own words find its rows. Otherwise the model picks first. */
async function firstOffer(catalogue: Catalogue, room: number, consultation: Consultation): Promise<Offer> {
  const { brief, problems, context } = consultation;
  if (!context.rulesFailure && brief.intents.length > 0 && brief.intents.every(needsNoRow))
    return catalogue.best(Math.min(room, ROW_TOKENS.idle));
  const isMatched = catalogue.ranked.slice(0, 5).some(({ relevance }) => relevance > 0);
  const isLiteral = brief.intents.length > 0 && !context.rulesFailure && isMatched && problems.length < 2;
  const local = catalogue.best(Math.min(room, isLiteral ? ROW_TOKENS.literal : ROW_TOKENS.highLevel));
  if (local.complete || isMatched) return local;
  const whole = catalogue.best(Math.min(room, ROW_TOKENS.wished));
  if (whole.complete) return whole;

  const system = templateOf('rows');
  const tail = question(consultation);
  const spare = room - ROW_TOKENS.picked - estimateTokens([system, ...tail].join('\n')) - 30;
  if (spare < ROW_TOKENS.highLevel) return local;
  const wide = catalogue.best(spare);
  const user = [wide.text, ...tail].join('\n');
  const numbers = readPicked(
    await modelOf(consultation)({ purpose: 'rows', system, user, maxTokens: 100, shape: { ...PICKED, menu: BY_RANK } }),
  );
  const picked = numbers.flatMap((number): Entry | [] => wide.entries[number - 1] ?? []);
  return catalogue.best(ROW_TOKENS.picked, picked);
}

/** A key, an address or a reload. */
function needsNoRow(intent: Intent): boolean {
  if ('claim' in intent) return intent.claim === 'page';
  if (intent.do === 'navigate') return isAddress(intent.destination.text);
  return intent.do === 'history' || (intent.do === 'press' && !intent.thing);
}

function wishOf(what: string, rows: readonly PageNode[]): Wish {
  const kind = (['text', 'fields', 'all'] as const).find((each) => each === what.toLowerCase().replace(/\W+$/, ''));
  const node = /^(?:row\W?)?(\d+)\W*$/.test(what) ? rows[Number(what.replace(/\D/g, '')) - 1] : undefined;
  if (node) return { kind: 'around', node };
  return kind || !what
    ? { kind: kind ?? 'all' }
    : { kind: 'words', words: what.replace(/^["']|["']$/g, '').slice(0, 200) };
}

function systemFor({ brief }: Situation): string {
  return templateOf(brief.kind === 'check' ? 'check' : 'action');
}

function ask(
  consultation: Consultation,
  parts: string[],
  extras: Pick<Parameters<AskModel>[0], 'shape' | 'image'>,
): Promise<ModelReply> {
  const { brief, context } = consultation;
  const purpose = brief.intents.length === 0 && brief.kind !== 'check' ? 'plan' : 'action';
  const user = context.mask(parts.join('\n'));
  return modelOf(consultation)({ purpose, system: systemFor(consultation), user, maxTokens: 500, ...extras });
}

function modelOf({ context }: Situation): AskModel {
  if (!context.askModel)
    throw new StepError('environment', 'No model is named.', { hint: 'Give --model provider/name.' });
  return context.askModel;
}
