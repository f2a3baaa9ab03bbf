import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['*.test.ts'],
    globalSetup: 'harness/install.ts',
    // Threads, so that the servers' tethers break as soon as this one process ends.
    pool: 'threads',
    fileParallelism: false,
    testTimeout: 400_000,
    hookTimeout: 400_000,
  },
});
