module.exports = {
  uiHost: '127.0.0.1',
  credentialSecret: false,
  // Without the palette manager the editor fetches no catalogue.
  externalModules: { palette: { allowInstall: false } },
  editorTheme: { tours: false },
};
