import type { Language } from '../../language.js';
import { CLAIM_RULES, claims } from './claims.js';
import { COMMAND_RULES, commands } from './commands.js';
import { PHRASE_RULES } from './phrases.js';
import { vocabulary } from './vocabulary.js';

export const SPANISH: Language = {
  ...vocabulary,
  commands,
  claims,
  rules: { ...PHRASE_RULES, ...COMMAND_RULES, ...CLAIM_RULES },
};
