import { defineConfig } from 'vitest/config';

// Vitest only runs these files: they print figures, and fail only when the work itself was not done.
export default defineConfig({
  test: {
    include: ['*.measure.ts'],
    globalSetup: '../e2e/harness/conda.mjs',
    setupFiles: '../e2e/harness/vitest-setup.ts',
    pool: 'threads',
    fileParallelism: false,
    disableConsoleIntercept: true,
    testTimeout: 3_600_000,
  },
});
