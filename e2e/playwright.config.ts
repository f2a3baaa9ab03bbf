import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/find-chromium.mjs';

export default defineConfig({
  testMatch: '*.spec.ts',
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
      ],
    },
  },
});
