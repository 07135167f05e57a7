import { defineConfig } from '@playwright/test';
import { launchOptions } from '../../scripts/find-browser.js';

const port = Number(process.env.E2E_PORT ?? 4317);

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { baseURL: `http://127.0.0.1:${port}/`, launchOptions: launchOptions(), serviceWorkers: 'block' },
  webServer: { command: `vite preview --host 127.0.0.1 --port ${port} --strictPort`, port },
});
