import { defineConfig } from '@playwright/test';
import { CHROMIUM, VIEWPORT } from './harness/chromium.ts';

/** The main path and the guards on hostile text and secrets. `npm test` runs these, so as to stay within three minutes. */
const MAIN = /\b(cli|import|queue|graph|hostile|markers|incident)\.spec\.ts(?!.*(?:long hostile|megabyte))/;

export default defineConfig({
  testDir: 'browser',
  projects: [
    { name: 'main', grep: MAIN },
    { name: 'features', grepInvert: MAIN },
  ],
  outputDir: process.env.ACS_E2E_OUTPUT ?? 'test-results',
  forbidOnly: true,
  reporter: 'list',
  workers: 2,
  // Guards against hangs only: speed is measured by the benchmark, never by a test.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: VIEWPORT,
    screenshot: 'only-on-failure',
    launchOptions: {
      ...CHROMIUM,
      // A test's page lives for seconds, so optimising its code costs more than it saves.
      args: [...CHROMIUM.args, '--js-flags=--no-turbofan --no-maglev --single-threaded', '--in-process-gpu'],
    },
  },
});
