import type { Action } from './action.js';

type Trait =
  /** It changes nothing that the page shows, and sets nothing off. */
  | 'passive'
  /** It only reads, so a recording can forget it and go on. */
  | 'traceless'
  /** It has nothing to do with the state of the page, or waits for its own event. */
  | 'indifferent'
  /** It only moves the pointer, the focus or the view, so a resolver may try it without recording it. */
  | 'exploring'
  /** It can fail a scenario on what the app did, as a check does. */
  | 'judging';

const CHECK = ['passive', 'traceless', 'judging'] as const;

/** How the step loop treats each kind of action. One with no trait is waited for, and taken to change the page. */
const TRAITS: Record<Action['kind'], readonly Trait[]> = {
  click: [],
  fill: [],
  type: [],
  press: [],
  select: [],
  setChecked: [],
  upload: [],
  drag: [],
  slide: [],
  clickUntil: [],
  clickPoint: [],
  hover: ['exploring'],
  focus: ['exploring'],
  scrollTo: ['exploring'],
  scrollPage: ['exploring'],
  scrollUntil: ['exploring'],
  goto: [],
  history: [],
  closeTab: [],
  viewport: [],
  switchTab: ['passive', 'indifferent'],
  check: CHECK,
  checkPage: CHECK,
  checkScreenshot: CHECK,
  checkDialog: [...CHECK, 'indifferent'],
  checkResponse: [...CHECK, 'indifferent'],
  checkQuery: [...CHECK, 'indifferent'],
  checkDownload: ['passive', 'judging', 'indifferent'],
  answerDialog: ['passive', 'judging', 'indifferent'],
  image: ['judging'],
  call: ['judging'],
  request: [],
  query: [],
  stub: ['passive', 'indifferent'],
  settle: ['passive', 'traceless', 'indifferent'],
  pause: ['passive', 'indifferent'],
  remember: ['passive'],
  signIn: [],
};

export function hasTrait({ kind }: Action, trait: Trait): boolean {
  return TRAITS[kind].includes(trait);
}
