import { z } from 'zod';
import type { ModelSettings } from '../config/settings.js';
import { InputError } from '../support/errors.js';
import { absolutePath, readText } from '../support/files.js';
import type { Inputs } from './inputs.js';

/** A key from a flag or a file reaches the model through these, so that it is masked as any other is. */
const KEY = 'LLM_MODEL_API_KEY';
const PLANNER_KEY = 'LLM_PLANNER_API_KEY';

/** The others steer Hercules's agent framework, or set a limit that gen-e2e sets for each request. */
const SAMPLING = ['temperature', 'top_p', 'seed', 'presence_penalty', 'frequency_penalty', 'reasoning_effort'];

/** Hercules leaves a value out with null, an empty string or a space. */
const optional = z
  .string()
  .nullish()
  .transform((value) => value?.trim() || undefined);

const agentSchema = z.object({
  model_name: z.string().trim().min(1),
  model_api_key: optional,
  model_base_url: optional,
  model_api_type: optional,
  model_api_version: optional,
  model_client_host: optional,
  llm_config_params: z.record(z.string(), z.unknown()).nullish(),
});

type Agent = Partial<z.infer<typeof agentSchema>> & { model_name: string };

export interface NamedModel {
  model: ModelSettings;
  /** The variables that `model` reads its keys from. */
  keys: Record<string, string>;
}

/** Undefined when Hercules's settings name no model. */
export function modelOf(root: string, inputs: Inputs): NamedModel | undefined {
  const [name, file] = [inputs.text('LLM_MODEL_NAME'), inputs.text('AGENTS_LLM_CONFIG_FILE')];
  if (file && !inputs.isFlag('LLM_MODEL_NAME')) {
    const agents = readAgents(root, file, inputs.text('AGENTS_LLM_CONFIG_FILE_REF_KEY'));
    return combine(...agents);
  }
  if (name) {
    return combine({
      model_name: name,
      model_api_key: inputs.text(KEY),
      model_base_url: inputs.text('LLM_MODEL_BASE_URL'),
      model_api_type: inputs.text('LLM_MODEL_API_TYPE'),
      model_api_version: inputs.text('LLM_MODEL_API_VERSION'),
    });
  }
  if (!inputs.isFlag(KEY)) return undefined;
  throw new InputError('--llm-model-api-key needs a model.', { hint: 'Name one with --llm-model.' });
}

function combine(navigator: Agent, planner = navigator): NamedModel {
  const [main, other] = [settingsOf(navigator), settingsOf(planner)];
  const keys = {
    ...(navigator.model_api_key && { [KEY]: navigator.model_api_key }),
    ...(planner.model_api_key && planner !== navigator && { [PLANNER_KEY]: planner.model_api_key }),
  };
  const model: ModelSettings = { ...main, keyEnv: KEY in keys ? KEY : undefined };
  if (planner === navigator) return { model, keys };
  const plannerKeyEnv = PLANNER_KEY in keys ? PLANNER_KEY : undefined;
  // Without an address of its own, a planner would be sent to the other model's.
  const plannerUrl =
    other.url ?? (main.url && other.id.startsWith('openai/') ? 'https://api.openai.com/v1' : undefined);
  const own = { planner: other.id, plannerUrl, plannerKeyEnv, plannerParams: other.params };
  return { model: { ...model, ...own }, keys };
}

function settingsOf(agent: Agent): ModelSettings {
  const { model_name: name, model_api_version: apiVersion, model_client_host: host } = agent;
  const url = agent.model_base_url ?? (host && `${host.replace(/\/+$/, '')}/v1`);
  // An address with no type is an OpenAI-compatible gateway, whatever the model is called.
  const type = agent.model_api_type?.toLowerCase() ?? (!url && /^claude/i.test(name) ? 'anthropic' : 'openai');
  const provider = type === 'anthropic' || type === 'azure' ? type : 'openai';
  if (provider !== type && !url) {
    throw new InputError(`The model "${name}" has the type "${type}", which gen-e2e does not speak.`, {
      hint: 'Give the address of its OpenAI-compatible API as model_base_url or LLM_MODEL_BASE_URL.',
    });
  }
  const params = Object.entries(agent.llm_config_params ?? {}).filter(
    ([key, value]) => provider !== 'anthropic' && SAMPLING.includes(key) && value !== null,
  );
  return { id: `${provider}/${name}`, url, apiVersion, params: Object.fromEntries(params) };
}

/** The agent that drives the browser, and the one that plans. */
function readAgents(root: string, file: string, key: string | undefined): [Agent, Agent | undefined] {
  const refuse = (message: string, hint?: string): never => {
    throw new InputError(message, { place: { file }, hint });
  };
  const text = readText(absolutePath(root, file), file);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    // The parser's message quotes the file, which holds keys.
    refuse('This is not valid JSON.');
  }
  const configs = z.record(z.string(), z.unknown()).safeParse(json).data ?? refuse('This must be a JSON object.');
  const known = `The file has ${Object.keys(configs).join(', ') || 'none'}.`;
  if (!key) return refuse('AGENTS_LLM_CONFIG_FILE_REF_KEY must name one of its configurations.', known);
  if (!Object.hasOwn(configs, key)) refuse(`There is no configuration "${key}".`, known);
  const agentOf = (name: string): Agent | undefined => {
    const given = (configs[key] as Record<string, unknown> | null)?.[name];
    if (given === undefined) return undefined;
    const { data, error } = agentSchema.safeParse(given);
    return data ?? refuse(`${[key, name, ...error!.issues[0]!.path].join('.')}: ${error!.issues[0]!.message}.`);
  };
  const planner = agentOf('planner_agent');
  const navigator = agentOf('browser_nav_agent') ?? agentOf('nav_agent') ?? planner;
  return [navigator ?? refuse(`"${key}" has neither a browser_nav_agent nor a planner_agent.`), planner];
}
