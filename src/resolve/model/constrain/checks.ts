import type { Assertion, Thing } from '../../grammar/intent.js';
import { about, bare, bearing, intentsOf, likeliest, quote, type Choice, type Progress, type Row } from './choice.js';
import { valuesOf } from './values.js';

const ROLES: Partial<Record<string, string>> = { item: 'listitem', dropdown: 'combobox', field: 'textbox' };
const COUNTED = ['button', 'link', 'row', 'listitem', 'checkbox', 'heading', 'combobox', 'textbox'];
const STATES: Partial<Record<string, string>> = {
  checked: 'toBeChecked()',
  selected: 'toBeChecked()',
  enabled: 'toBeEnabled()',
  empty: 'toBeEmpty()',
  focused: 'toBeFocused()',
  editable: 'toBeEditable()',
};

export function checksFor(rows: Row[], progress: Progress): Choice[] {
  const { brief, context } = progress;
  const literal = intentsOf(progress).flatMap((intent) => ('claim' in intent ? checksOf(intent, rows, progress) : []));
  const isVague = brief.intents.length === 0 || context.rulesFailure !== undefined;
  if (brief.kind !== 'check' || (literal.length > 0 && !isVague)) return literal;
  const values = valuesOf(progress);
  return [
    ...literal,
    ...(brief.phrases.length === 0 ? about(likeliest(rows, progress), 'toBeVisible()') : []),
    ...values.flatMap((value) =>
      ['', 'not.'].flatMap((not) => [false, true].flatMap((isScoped) => shows(value, not, isScoped, rows, progress))),
    ),
  ];
}

/** The step's claim, with its value and polarity, about any row that could bear it. */
function checksOf(intent: Assertion & { negated: boolean }, rows: Row[], progress: Progress): Choice[] {
  const { mask } = progress.context;
  const not = intent.negated ? 'not.' : '';
  const subject = 'control' in intent ? intent.control : 'thing' in intent ? intent.thing : undefined;
  const fit = (test: (row: Row) => boolean): Row[] => likeliest(bearing(rows.filter(test), subject?.label), progress);
  const holds = (value: string): Choice[] =>
    about(
      fit(({ node }) => node.use !== 'toggle' && node.value !== undefined),
      `${not}toHaveValue(${quote(mask(value))})`,
    );
  const page = (matcher: string, value: string): Choice[] => [
    bare(`expect(page).${not}${matcher}(${quote(mask(value))})`),
  ];
  switch (intent.claim) {
    case 'see': {
      const { label, scope } = intent.thing;
      const itself = about(likeliest(rows, progress), `${not}toBeVisible()`);
      if (!label) return itself;
      const named = scope ? [] : byRole(intent.thing, progress);
      const isText = named.length === 0 || !label.quoted;
      return [
        ...named.map((target) => bare(`expect(${target}).${not}toBeVisible()`)),
        ...(isText
          ? shows(mask(label.text), not, scope !== undefined, not ? bearing(rows, scope?.thing.label) : rows, progress)
          : []),
      ];
    }
    case 'has': {
      const { how, thing, text } = intent;
      if (how === 'value' || thing.noun === 'field') return holds(text.text);
      const mayBeField = thing.noun === undefined || thing.noun === 'dropdown' || thing.noun === 'textarea';
      return [
        ...shows(mask(text.text), not, true, not ? bearing(rows, thing.label) : rows, progress),
        ...(mayBeField ? holds(text.text) : []),
      ];
    }
    case 'chosen':
      return holds(intent.option.text);
    case 'state': {
      const matcher = STATES[intent.state];
      const bears = ({ node }: Row): boolean =>
        matcher === 'toBeChecked()' ? node.use === 'toggle' : node.use !== undefined;
      return matcher ? about(fit(bears), not + matcher) : [];
    }
    case 'count': {
      const { label, noun } = intent.thing;
      const byText = ['', ', { exact: true }'].flatMap((how) =>
        label ? `page.getByText(${quote(mask(label.text))}${how})` : [],
      );
      const inBody = noun === 'row' && !label ? ['page.locator("tbody tr")'] : [];
      return [...inBody, ...byRole(intent.thing, progress), ...byText].map((target) =>
        bare(`expect(${target}).${not}toHaveCount(${intent.count})`),
      );
    }
    case 'page':
      return page(intent.subject === 'url' ? 'toHaveURL' : 'toHaveTitle', intent.text.text);
    case 'onPage':
      return intent.destination.quoted ? page('toHaveURL', intent.destination.text) : [];
    default:
      return [];
  }
}

function byRole({ noun = 'text', label }: Thing, { context }: Progress): string[] {
  const role = ROLES[noun] ?? noun;
  const name = label ? `, { name: ${quote(context.mask(label.text))} }` : '';
  return COUNTED.includes(role) ? [`page.getByRole(${quote(role)}${name})`] : [];
}

/** That the page shows a text or not; or that one row does, where the step names a place. */
function shows(text: string, not: string, isScoped: boolean, rows: Row[], progress: Progress): Choice[] {
  const onPage = bare(`expect(page.getByText(${quote(text)})).${not}toBeVisible()`);
  const bearers = rows.filter(
    ({ node }) =>
      not !== '' ||
      [node, ...(node.options ?? [])].some((each) => ('text' in each ? each.text : each.label).includes(text)),
  );
  const inRows = about(likeliest(bearers, progress), `${not}toContainText(${quote(text)})`);
  return isScoped ? inRows : [onPage];
}
