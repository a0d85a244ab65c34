// Loaded with --import before the CLI, to report that process's own peak.
process.on('exit', () => console.error(`peak-kB ${process.resourceUsage().maxRSS}`));
