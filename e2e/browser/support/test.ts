import { test as base, expect } from '@playwright/test';
import { cleanUp, keep } from '../../harness/cleanup.ts';
import { type ConsoleServer, type ServeOptions, serve } from '../../harness/server.ts';
import { type Guard, watch } from './guard.ts';

interface TestFixtures {
  /** Starts a console that the test's pages may load. */
  startConsole(options?: ServeOptions): Promise<ConsoleServer>;
  /** An empty console of this test's own. */
  server: ConsoleServer;
  guard: Guard;
}

interface WorkerFixtures {
  /** A console with the demo, shared between tests: they must not change it. */
  demo: ConsoleServer;
  origins: Set<string>;
}

/** A fixture for the console that `make` starts, which lasts as long as the worker. */
export const sharedConsole =
  (make: () => Promise<ConsoleServer>) =>
  async ({ origins }: Pick<WorkerFixtures, 'origins'>, use: (server: ConsoleServer) => Promise<void>) => {
    let server!: ConsoleServer;
    const release = await keep(async () => {
      server = await make();
    });
    origins.add(server.url);
    await use(server);
    await release();
  };

/** For a test that needs no browser. */
export const commandTest = base.extend<{ cleanup: undefined }>({
  // Set up first and so ended last: pages that were still open would report their server's going away.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  cleanup: [({}, use) => use(undefined).then(cleanUp), { auto: true }],
});

export const test = commandTest.extend<TestFixtures, WorkerFixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  origins: [({}, use) => use(new Set()), { scope: 'worker' }],
  demo: [sharedConsole(() => serve({ flags: ['--demo'] })), { scope: 'worker', timeout: 120_000 }],
  startConsole: ({ origins }, use) =>
    use(async (options) => {
      const server = await serve(options);
      origins.add(server.url);
      return server;
    }),
  server: async ({ startConsole }, use) => use(await startConsole()),
  guard: [
    async ({ context, origins }, use) => {
      const guard = await watch(context, origins);
      await use(guard);
      expect(guard.problems).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
