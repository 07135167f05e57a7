import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { defaultCourse } from './build/default-course.ts';
import { diagram } from './build/diagram.ts';
import { installable } from './build/installable.ts';
import { contentSecurityPolicy } from './build/policy.ts';

export default defineConfig({
  // Relative addresses let the built files work under any path.
  base: './',
  plugins: [svelte(), contentSecurityPolicy(), defaultCourse(), diagram(), installable()],
  worker: { format: 'es' },
  build: {
    modulePreload: { polyfill: false },
    // All that the first question needs is one script, not one for each set of pages that share a module.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'index', tags: ['$initial'] }] } } },
  },
  test: { include: ['{src,build}/**/*.test.ts'], testTimeout: 60_000 },
});
