import { defineConfig } from 'vitest/config';
import unit from '../../vitest.config.js';

export default defineConfig({ test: { ...unit.test, include: ['tests/integration/**/*.test.ts'], exclude: [] } });
