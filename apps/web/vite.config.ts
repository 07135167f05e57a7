import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let the built files work under any path.
  base: './',
  plugins: [svelte()],
  worker: { format: 'es' },
  build: { modulePreload: { polyfill: false } },
  test: { include: ['{src,build}/**/*.test.ts'], testTimeout: 60_000 },
});
