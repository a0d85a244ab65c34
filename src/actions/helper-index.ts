import * as clickUntil from './helpers/click-until.js';
import * as closing from './helpers/closing.js';
import * as dialogs from './helpers/dialogs.js';
import * as download from './helpers/download.js';
import * as env from './helpers/env.js';
import * as image from './helpers/image.js';
import * as json from './helpers/json.js';
import * as numbers from './helpers/numbers.js';
import * as order from './helpers/order.js';
import * as position from './helpers/position.js';
import * as postgres from './helpers/postgres.js';
import * as project from './helpers/project.js';
import * as read from './helpers/read.js';
import * as response from './helpers/response.js';
import * as rows from './helpers/rows.js';
import * as screenshot from './helpers/screenshot.js';
import * as scrollPage from './helpers/scroll-page.js';
import * as scrollUntil from './helpers/scroll-until.js';
import * as seen from './helpers/seen.js';
import * as settled from './helpers/settled.js';
import * as signIn from './helpers/sign-in.js';
import * as slide from './helpers/slide.js';
import * as sqlite from './helpers/sqlite.js';
import * as stub from './helpers/stub.js';
import * as unique from './helpers/unique.js';
import * as url from './helpers/url.js';
import * as visibleText from './helpers/visible-text.js';
import * as words from './helpers/words.js';

/** What plain Playwright cannot say. The executor calls these, and a spec gets a copy of their source. */
export const HELPERS = {
  ...clickUntil,
  ...closing,
  ...dialogs,
  ...download,
  ...env,
  ...image,
  ...json,
  ...numbers,
  ...order,
  ...position,
  ...postgres,
  ...project,
  ...read,
  ...response,
  ...rows,
  ...screenshot,
  ...scrollPage,
  ...scrollUntil,
  ...seen,
  ...settled,
  ...signIn,
  ...slide,
  ...sqlite,
  ...stub,
  ...unique,
  ...url,
  ...visibleText,
  ...words,
};

export type HelperName = keyof typeof HELPERS;
