// All that gen-e2e knows of TestZeus Hercules is in this folder. It turns that tool's settings into an ordinary run.
import fs from 'node:fs';
import type { Context } from '../compile/project.js';
import { checkSettings } from '../config/check.js';
import type { Config } from '../config/define.js';
import { configOfFlags, type Flags } from '../config/flags.js';
import { merge } from '../config/merge.js';
import { BROWSERS, type Settings } from '../config/settings.js';
import { loadData } from '../data/load.js';
import type { RunReport } from '../report/run.js';
import { planOf, type RunFlags } from '../run/flags.js';
import { removeReports } from '../run/reports.js';
import { runProject } from '../run/run.js';
import { stateFile } from '../runner/state.js';
import { openSecrets } from '../secrets/open.js';
import { InputError } from '../support/errors.js';
import { followTranscript } from './chat-log.js';
import type { Inputs } from './inputs.js';
import { placesOf, type Places } from './layout.js';
import { modelOf } from './models.js';

/** The names under which test data gives the address of the app. */
const ADDRESS = /^((base|app|site|website)[-_.]?)?url$/i;

export async function runHercules(
  paths: string[],
  flags: Flags & RunFlags,
  inputs: Inputs,
  given: Context,
): Promise<RunReport> {
  const { root, dryRun } = given.settings;
  const misplaced = (['reportDir', 'junit', 'html'] as const).some((flag) => flags[flag] !== undefined);
  if (misplaced) {
    throw new InputError('--report-dir, --junit and --html do not apply to a Hercules project.', {
      hint: 'Choose the folder for its reports with --output-path.',
    });
  }
  const places = placesOf(root, inputs, paths);
  if (!dryRun) removeReports(root, places);
  const named = flags.model === undefined ? modelOf(root, inputs) : undefined;
  const env = { ...given.env, ...named?.keys };
  // gen-e2e's own flags win over Hercules's settings, and those over the config file.
  const own = configOfFlags({ ...flags, data: undefined, steps: undefined });
  const model = named && { ...keptOf(given.settings.model, named.model.id), ...named.model };
  const settings = merge(
    given.settings,
    { model: model ?? given.settings.model },
    configOf(given.settings, inputs, places),
    own,
  );
  settings.looseKeywords = true;
  settings.baseUrl ??= await addressIn(settings, env);
  checkSettings(settings);

  const scratch =
    settings.model && !settings.model.transcript && !dryRun && stateFile(root, `chat-${process.pid}.jsonl`);
  if (scratch) settings.model = { ...settings.model!, transcript: scratch };
  const writeChatLog = followTranscript(root, settings.model?.transcript);
  const screenshots = flags.screenshots ?? settings.proofs.screenshots;
  const [plan, context] = planOf(places.features, { ...flags, screenshots }, { ...given, settings, env });
  try {
    return await runProject({ ...plan, layout: places }, context);
  } finally {
    if (!dryRun) writeChatLog(places.chatLog);
    if (scratch) fs.rmSync(scratch, { force: true });
  }
}

function configOf(settings: Settings, inputs: Inputs, places: Places): Config {
  const [type, isHeadless] = [inputs.text('BROWSER_TYPE')?.toLowerCase(), inputs.yesOrNo('HEADLESS')];
  const browser = BROWSERS.find((name) => name === type);
  if (type && !browser) throw new InputError(`BROWSER_TYPE must be one of ${BROWSERS.join(', ')}, not "${type}".`);
  return {
    browser,
    headed: isHeadless === undefined ? undefined : !isHeadless,
    cdpUrl: settings.connectUrl ? undefined : inputs.text('CDP_ENDPOINT_URL'),
    data: [...settings.data, ...places.data],
    steps: [...settings.steps, ...places.tools],
    proofs: {
      screenshots: inputs.yesOrNo('TAKE_SCREENSHOTS') ?? true,
      video: inputs.yesOrNo('RECORD_VIDEO') ?? true,
      network: inputs.yesOrNo('CAPTURE_NETWORK') ?? true,
    },
  };
}

/** Of the config file's model, what holds for any model; its price too if it is the same one. Never its key. */
function keptOf(model: Settings['model'], id: string): Config['model'] & object {
  const { budget, transcript, vision, proxy, timeout, price, plannerPrice } = model ?? {};
  return { budget, transcript, vision, proxy, timeout, ...(model?.id === id && { price, plannerPrice }) };
}

/** Hercules has no base URL. Its projects write `URL: …` in their test data instead. */
async function addressIn(settings: Settings, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  // The run reads the data again, and reports what is wrong with it.
  const data = await loadData(settings, openSecrets(settings.root, env)).catch((error: unknown) => {
    if (error instanceof InputError) return {};
    throw error;
  });
  const found = Object.entries<string>(data).filter(
    ([name, value]) => ADDRESS.test(name) && /^https?:\/\//.test(value),
  );
  return new Set(found.map(([, value]) => value)).size === 1 ? found[0]![1] : undefined;
}
