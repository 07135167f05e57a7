import { defineConfig } from 'vitest/config';

// The tests in test/ start the built command, which a busy machine can be slow to do.
export default defineConfig({ test: { testTimeout: 120_000, hookTimeout: 120_000 } });
