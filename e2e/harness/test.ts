import { test as base, expect } from '@playwright/test';
import { type Guard, watch } from './guard.ts';
import { type ConsoleServer, withServer } from './server.ts';

interface TestFixtures {
  /** An empty console of this test's own. */
  server: ConsoleServer;
  guard: Guard;
}

interface WorkerFixtures {
  /** A console with the demo, shared between tests: they must not change it. */
  demo: ConsoleServer;
  origins: Set<string>;
}

const serve =
  (flags: string[]) =>
  ({ origins }: Pick<WorkerFixtures, 'origins'>, use: (server: ConsoleServer) => Promise<void>) =>
    withServer(flags, async (server) => {
      origins.add(server.url);
      await use(server);
    });

export const test = base.extend<TestFixtures, WorkerFixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  origins: [({}, use) => use(new Set()), { scope: 'worker' }],
  demo: [serve(['--demo']), { scope: 'worker', timeout: 120_000 }],
  // The pages close first, or they would report the server's going away.
  server: async ({ origins, context }, use) =>
    serve([])({ origins }, async (server) => {
      await use(server);
      if (test.info().errors.length === 0) await Promise.all(context.pages().map((page) => page.close()));
    }),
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
