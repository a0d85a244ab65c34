#!/usr/bin/env node
import { overview } from './overview.js';

// The argument parser takes three times as long to load as Node does to start.
if (/^(--help|-h)$/.test(process.argv.slice(2).join(' '))) console.log(overview());
else await import('./parse.js');
