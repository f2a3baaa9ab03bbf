import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/src/**/*.test.ts'],
    // A guard against hangs only: speed is measured by the benchmark, never by a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
