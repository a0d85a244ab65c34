import { defineConfig } from 'vitest/config';
import unit from '../../vitest.config.js';

export default defineConfig({
  test: { ...unit.test, include: ['tests/slow/**/*.test.ts'], exclude: [], testTimeout: 900_000 },
});
