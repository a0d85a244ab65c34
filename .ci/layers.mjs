/** Lowest first. A folder under src/ may import from earlier layers, and from earlier folders of its own layer. */
export const LAYERS = [
  ['support'],
  ['actions'],
  ['config', 'secrets', 'data', 'features', 'page'],
  ['browser', 'evidence', 'models', 'custom'],
  ['resolve'],
  ['steps'],
  ['cache', 'emit', 'report', 'runner'],
  ['compile'],
  ['heal'],
  ['run'],
  ['record', 'hercules'],
  ['mcp', 'watch'],
  ['cli'],
];
