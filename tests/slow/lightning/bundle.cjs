// Usage: node bundle.cjs, in a folder that has these sources and the packages. Writes app.js.
const { default: lwc } = require('@lwc/rollup-plugin');
const { rollup } = require('rollup');

const modules = [{ dir: '.' }, { npm: 'lightning-base-components' }];
const plugins = [
  lwc({ rootDir: process.cwd(), modules, enableDynamicComponents: true }),
  { name: 'browser', resolveImportMeta: (property) => (property === 'env' ? '({ SSR: false })' : null) },
];
rollup({ input: 'main.js', plugins, treeshake: false, onwarn() {} }).then((bundle) =>
  bundle.write({ file: 'app.js', format: 'iife', inlineDynamicImports: true }),
);
