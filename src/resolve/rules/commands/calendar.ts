import type { Chain } from '../../../actions/locator.js';
import type { Located } from '../../../page/live-snapshot.js';
import { ancestorsOf, contains, subtreeOf, type PageNode } from '../../../page/node.js';
import { StepError } from '../../../support/errors.js';
import { find, type Found } from '../match/find.js';
import { isVisible, markupWords } from '../match/kinds.js';
import { NEXT, PREVIOUS } from '../match/lexicon.js';
import { closest, prefer } from '../match/tree.js';
import { CONTROL } from '../match/wants.js';
import { untilGrounded, type Scene } from '../scene.js';
import { isoOf, MONTH_LOCALES, monthName, nativeDateValue, parseDate, type Day, type Month } from './dates.js';
import { isDayNumber, isYear, sheetsOf, type Sheet } from './sheets.js';

const isMonthName = (node: PageNode): boolean => isVisible(node) && /^\p{L}{3,}$/u.test(node.ownText);
const indexOf = ({ year, month }: Month): number => year * 12 + month;

/** The day's cell, by a full date that it carries, or else by its number within its own month. */
async function dayIn(scene: Scene, sheet: Sheet, date: Day): Promise<Located> {
  const { page } = scene;
  const days = page.nodes.slice(sheet.title.id, sheet.block.lastId + 1).filter(isDayNumber);
  // A sheet may open and close with days of its neighbours.
  const own = days.slice(days.findIndex((node) => Number(node.ownText) === 1));
  const cell = own.find((node) => Number(node.ownText) === date.day);
  if (!cell) throw new StepError('not-found', `The calendar has no ${isoOf(date)}`);
  for (const node of [cell, ...ancestorsOf(cell).slice(0, 2)]) {
    const dated = Object.entries(node.attributes).find(([, value]) => isSameDay(parseDate(value), date));
    if (!dated) continue;
    const selector = `[${dated[0]}=${JSON.stringify(dated[1])}]`;
    const chain: Chain = [
      ...(await page.frameOf(node)),
      dated[0] === 'aria-label' ? { by: 'label', match: { value: dated[1], mode: 'exact' } } : { by: 'css', selector },
    ];
    const matched = await page.nodesOf(chain);
    if (matched.length === 1) return { node, chain };
  }
  const key = sheet.fields.length === 0 ? { node: sheet.title, value: sheet.title.text } : undefined;
  const within = await page.locate(sheet.block, { key });
  return page.locate(closest(cell, (node) => node.use === 'click' && node.text === cell.text) ?? cell, { within });
}

function isSameDay(a: Day | undefined, b: Day): boolean {
  return a !== undefined && isoOf(a) === isoOf(b);
}

/** The title that the wanted month will have, in the form of one on show. */
function titleOf(shown: Sheet, wanted: Month): string {
  const forms = MONTH_LOCALES.flatMap((locale) => (['long', 'short'] as const).map((style) => ({ locale, style })));
  const form = forms.find(({ locale, style }) =>
    shown.title.text.toLowerCase().includes(monthName(shown.month, locale, style).toLowerCase()),
  );
  const [from, to] = [shown, wanted].map(({ month }) =>
    monthName(month, form?.locale ?? 'en', form?.style ?? 'long'),
  ) as [string, string];
  return shown.title.text.replace(new RegExp(from, 'i'), to).replace(String(shown.year), String(wanted.year));
}

/** Sets the month or the year, where the title has a field for it. False if neither needs that. */
async function setInTitle({ page, stage }: Scene, sheet: Sheet, wanted: Month): Promise<boolean> {
  const [year, month] = [sheet.fields.find(isYear), sheet.fields.find(({ options }) => options?.length === 12)];
  const field = year && sheet.year !== wanted.year ? year : sheet.month === wanted.month ? undefined : month;
  const value = field === year ? String(wanted.year) : field?.options?.[wanted.month - 1]?.label;
  if (!field || !value) return false;
  const { chain: target } = await page.locate(field, { notByText: true });
  if (field.options) await stage.perform({ kind: 'select', target, options: [value] }, field);
  else {
    await stage.perform({ kind: 'fill', target, value }, field);
    await stage.perform({ kind: 'press', target, key: 'Tab' }, field);
  }
  return true;
}

async function turnTo(scene: Scene, sheet: Sheet, wanted: Month): Promise<void> {
  const { page, stage } = scene;
  const direction = indexOf(wanted) > indexOf(sheet) ? NEXT : PREVIOUS;
  const wordsOn = (node: PageNode): string[] => [...node.labels.map(({ text }) => text), markupWords(node).join(' ')];
  const turns = (node: PageNode): boolean =>
    isVisible(node) &&
    node.use === 'click' &&
    !isDayNumber(node) &&
    wordsOn(node).some((words) => direction.test(words));
  const calendar = [sheet.block, ...ancestorsOf(sheet.block).slice(0, 3)].find((node) =>
    subtreeOf(page, node).some(turns),
  );
  const buttons = calendar
    ? subtreeOf(page, calendar).filter((node) => turns(node) && !contains(node, sheet.title))
    : [];
  const words = sheet.fields.length > 0 ? subtreeOf(page, sheet.title).find(isMonthName) : undefined;
  const shown = words ? { ...sheet, title: words } : sheet;
  const [button] = prefer(buttons, (node) => !/year|super|decade|jahr|año|[«»]/i.test(wordsOn(node).join(' ')));
  if (!button) throw new StepError('not-found', 'The calendar has no button that turns to another month');
  const frame = await page.frameOf(button);
  const titled = (value: string): Chain => [
    ...frame,
    { by: 'text', match: { value, mode: 'exact', ignoreCase: true } },
  ];
  const isSpaced = (await page.nodesOf(titled(shown.title.text))).length > 0;
  const until = titled(isSpaced ? titleOf(shown, wanted) : titleOf(shown, wanted).replaceAll(' ', ''));
  await stage.perform({ kind: 'clickUntil', target: (await page.locate(button)).chain, until }, button);
  // The months that it passed may still be sliding out.
  await stage.perform({ kind: 'settle' });
}

/** The page's one date field, or the one control that says it opens a calendar. */
function dateControl(scene: Scene): Promise<Found> {
  const opensCalendar = (node: PageNode): boolean =>
    node.use !== undefined &&
    (node.attributes.type === 'date' ||
      /date|calendar|fecha|datum/i.test([...node.labels.map(({ text }) => text), ...markupWords(node)].join(' ')));
  return find(scene, {}, { ...CONTROL, noun: 'calendar', accepts: opensCalendar });
}

function noCalendar(date: Day): StepError {
  return new StepError('not-found', `No calendar on the page shows ${isoOf(date)}`, {
    hint: 'If the field takes text, type the date into it.',
  });
}

export async function pickDate(scene: Scene, date: Day, named?: Found): Promise<void> {
  const { stage } = scene;
  if (sheetsOf(scene.page).length === 0) {
    const control = named ?? (await dateControl(scene));
    const { chain } = await control.locate({ notByText: true });
    const typed = nativeDateValue(control.node, isoOf(date));
    if (typed) return stage.perform({ kind: 'fill', target: chain, value: typed }, control.node);
    await stage.perform({ kind: 'click', target: chain }, control.node);
  }
  const isWanted = (sheet: Sheet): boolean => indexOf(sheet) === indexOf(date);
  const turn = async (now: Scene): Promise<boolean> => {
    const [first, ...others] = sheetsOf(now.page);
    if (!first) throw noCalendar(date);
    if ([first, ...others].some(isWanted)) return false;
    if (await setInTitle(now, first, date)) return true;
    await turnTo(now, first, date);
    return false;
  };
  // The year, then the month.
  if (await untilGrounded(scene, turn)) await untilGrounded(scene, turn);
  await untilGrounded(scene, async (now) => {
    const sheet = sheetsOf(now.page).find(isWanted);
    if (!sheet) throw noCalendar(date);
    const { node, chain } = await dayIn(now, sheet, date);
    await stage.perform({ kind: 'click', target: chain }, node);
  });
}
