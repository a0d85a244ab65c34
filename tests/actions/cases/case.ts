import type { Reason } from '../../../src/support/errors.js';
import type { Action } from '../../../src/actions/action.js';
import { check, css, exact } from '../build.js';

export interface Case {
  name: string;
  /** Served at `/<index>`, where the case starts. */
  html: string;
  actions: Action[];
  /** Why the last action fails. */
  fails?: Reason;
}

export const SECRET = `p.w+(d) "it's" \\ >> #1`;
export const HOSTILE = `"a'\`\` \${b} */ \\ >>> </script> {c} 😀`;

export const passes = (name: string, html: string, ...actions: Action[]): Case => ({ name, html, actions });
export const fails = (reason: Reason, name: string, html: string, ...actions: Action[]): Case => ({
  name: `fails: ${name}`,
  html,
  actions,
  fails: reason,
});
export const escaped = (value: string) => value.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

export const OUT = '<p id=out></p><script>say = (text) => (out.textContent = text)</script>';
export const input = css('input');
export const said = (value: string) => check(css('#out'), { is: 'text', match: exact(value) });
export const valueIs = (value: Parameters<typeof exact>[0]) => check(input, { is: 'value', match: exact(value) });
