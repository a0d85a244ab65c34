import fs from 'node:fs';
import { readDotenv } from '../secrets/save.js';
import { InputError } from '../support/errors.js';
import { absolutePath } from '../support/files.js';

export const DEFAULT_BASE = 'opt';

/** Each of Hercules's flags, and the variable that it stands for there. */
const VARIABLE_OF_FLAG = {
  inputFile: 'INPUT_GHERKIN_FILE_PATH',
  outputPath: 'JUNIT_XML_BASE_PATH',
  testDataPath: 'TEST_DATA_PATH',
  projectBase: 'PROJECT_SOURCE_ROOT',
  llmModel: 'LLM_MODEL_NAME',
  llmModelApiKey: 'LLM_MODEL_API_KEY',
} as const;

export type HerculesFlags = Partial<Record<keyof typeof VARIABLE_OF_FLAG, string>>;

/** Hercules's settings by the names of its variables: from a flag, else the environment, else `.env`. */
export class Inputs {
  private readonly flags = new Map<string, string>();
  private readonly dotenv: Map<string, string>;

  constructor(
    private readonly root: string,
    flags: HerculesFlags,
    private readonly env: NodeJS.ProcessEnv,
  ) {
    this.dotenv = readDotenv(root);
    for (const [flag, variable] of Object.entries(VARIABLE_OF_FLAG)) {
      const value = flags[flag as keyof HerculesFlags];
      if (value !== undefined) this.flags.set(variable, value);
    }
  }

  /** One of its flags says so. Without any, and without paths, so does its variable or its folder. */
  isHercules(hasPaths: boolean): boolean {
    if (this.flags.size > 0 || hasPaths) return this.flags.size > 0;
    const exists = (folder: string): boolean => fs.existsSync(absolutePath(this.root, folder));
    const isNamed = ['PROJECT_SOURCE_ROOT', 'INPUT_GHERKIN_FILE_PATH'].some((name) => this.text(name));
    return isNamed || (exists(`${DEFAULT_BASE}/input`) && !exists('features'));
  }

  isFlag(name: string): boolean {
    return this.flags.has(name);
  }

  text(name: string): string | undefined {
    return [this.flags.get(name), this.env[name], this.dotenv.get(name)].map((value) => value?.trim()).find(Boolean);
  }

  yesOrNo(name: string): boolean | undefined {
    const value = this.text(name);
    if (value === undefined) return undefined;
    if (/^(true|1|yes|on)$/i.test(value)) return true;
    if (/^(false|0|no|off)$/i.test(value)) return false;
    throw new InputError(`${name} must be true or false, not "${value}".`);
  }
}
