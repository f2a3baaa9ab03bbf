import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['*.test.ts'],
    // Threads, so that the commands' tethers break as soon as this one process ends.
    pool: 'threads',
    maxWorkers: 2,
    // A guard against hangs only: no test passes or fails by its speed.
    testTimeout: 400_000,
    hookTimeout: 400_000,
  },
});
