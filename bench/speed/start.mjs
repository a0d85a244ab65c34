import { findCli, run } from '../corpus/workspace.mjs';
import { sideBySide, succeeded } from './timing.mjs';

export async function* startRatios({ runs }) {
  const node = async (...args) => succeeded(await run(process.execPath, args)).ms;
  const { help, bare } = await sideBySide(runs * 4, {
    help: () => node(findCli(process.cwd()), '--help'),
    bare: () => node('-e', '0'),
  });
  yield { name: '`gen-e2e --help` ÷ `node -e 0`', measured: help, against: bare, target: 4 };
}
