import { projectPath } from '../support/files.js';
import type { Config } from './define.js';
import type { ModelSettings, ProofSettings, Settings } from './settings.js';

type WrittenOut = Omit<Config, 'model' | 'proofs'> & {
  model?: Partial<ModelSettings>;
  proofs?: Partial<ProofSettings>;
};

/** Spells out `model: 'a/b'` and `proofs: true`. */
export function writeOut({ model, proofs, ...rest }: Config): WrittenOut {
  return {
    ...rest,
    model: typeof model === 'string' ? { id: model } : model,
    proofs: typeof proofs === 'boolean' ? { screenshots: proofs, video: proofs, network: proofs } : proofs,
  };
}

/** Lays configs over settings, later ones on top. */
export function merge(base: Settings, ...configs: Config[]): Settings {
  let settings = base;
  let chosen: Partial<ModelSettings> = {};
  for (const config of configs) {
    const { version: _version, model, proofs, database, phrases, data, steps, ...plain } = writeOut(config);
    chosen = { ...forProvider(chosen, model?.id), ...defined(model) };
    const paths = (key: 'phrases' | 'data' | 'steps', given: string | string[] | undefined): string[] =>
      [given ?? settings[key]].flat().map((file) => projectPath(base.root, file));
    settings = {
      ...settings,
      ...defined(plain),
      proofs: { ...settings.proofs, ...defined(proofs) },
      database: { ...settings.database, ...defined(database) },
      phrases: paths('phrases', phrases),
      data: paths('data', data),
      steps: paths('steps', steps),
    };
  }
  for (const key of ['out', 'cacheDir', 'fixtures', 'playwrightConfig'] as const) {
    if (settings[key]) settings[key] = projectPath(base.root, settings[key]);
  }
  if (chosen.transcript) chosen.transcript = projectPath(base.root, chosen.transcript);
  return chosen.id === undefined ? settings : { ...settings, model: { ...chosen, id: chosen.id } };
}

/** One provider's address, key and prices must not carry over to another that a flag names. */
function forProvider(model: Partial<ModelSettings>, id: string | undefined): Partial<ModelSettings> {
  if (!model.id || !id || model.id.split('/')[0] === id.split('/')[0]) return model;
  const { budget, transcript, vision, proxy, timeout } = model;
  return defined({ budget, transcript, vision, proxy, timeout });
}

function defined<T extends object>(object: T | undefined): Partial<T> {
  return Object.fromEntries(Object.entries(object ?? {}).filter(([, value]) => value !== undefined)) as Partial<T>;
}
