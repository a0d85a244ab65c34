import { loadCustomSteps } from '../../custom/load.js';
import type { LiveSnapshot } from '../../page/live-snapshot.js';
import { Dialogue } from '../../resolve/model/dialogue.js';
import { refuse } from '../../resolve/model/move.js';
import { readReply } from '../../resolve/model/reply.js';
import type { Resolver } from '../../resolve/stage.js';

/** Takes an agent's lines for a model's reply. `listed` is the page whose rows it last read, unless a step has acted since. */
export function agentResolver(code: string, listed: LiveSnapshot | undefined): Resolver {
  return async (context, stage) => {
    const reply = readReply({ text: code, truncated: false });
    if (reply.is !== 'lines' || reply.more) refuse('Give all the lines of this step at once, and nothing else.');
    const usesRows = /\brow\(\d+\)/.test(code);
    if (usesRows && !listed) refuse('Row numbers last until the next action. Read the rows again.');
    // A row's id is its node's index, and `row(N)` counts from one.
    const seen = usesRows && listed ? { page: listed, rows: listed.nodes.slice(1), closest: [] } : undefined;
    await new Dialogue(context, stage, await loadCustomSteps(context.settings)).take({ reply, seen });
  };
}
