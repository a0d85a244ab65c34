import type { Provider } from './provider.js';

/** To add a provider, add an entry. Its SDK is loaded at the first call. */
export const PROVIDERS: Readonly<Record<string, Provider>> = {
  anthropic: {
    keyVariable: 'ANTHROPIC_API_KEY',
    hosts: /^api\.anthropic\.com$/,
    defaultUrl: 'https://api.anthropic.com',
    connect: async (endpoint) => (await import('./anthropic.js')).connectAnthropic(endpoint),
  },
  openai: {
    keyVariable: 'OPENAI_API_KEY',
    hosts: /^([a-z]+\.)?api\.openai\.com$/,
    defaultUrl: 'https://api.openai.com/v1',
    connect: async (endpoint) => (await import('./openai.js')).connectOpenAi(endpoint),
  },
  azure: {
    keyVariable: 'AZURE_OPENAI_API_KEY',
    hosts: /\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)$/,
    connect: async (endpoint) => (await import('./openai.js')).connectAzure(endpoint),
  },
};
