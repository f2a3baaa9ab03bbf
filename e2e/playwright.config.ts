import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium.mjs';

/** The main path and the guards on hostile text and secrets. `npm test` runs these, so as to stay within three minutes. */
const MAIN = /\b(cli|import|queue|graph|hostile|markers|incident)\.spec\.ts(?!.*megabyte)/;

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
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        // No request leaves the machine. Intercepting each one would do that too, but turns the cache off.
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      ],
    },
  },
});
