import { bulkTraffic } from '@acs/simulator';
import { it } from 'vitest';
import type { ConsoleServer } from '../e2e/harness/server.ts';
import { deliver, TRAFFIC } from './console.ts';
import { figure } from './figures.ts';
import { consoleWith, p95s, SEARCHES } from './queue-page.ts';

async function duringIngest(server: ConsoleServer): Promise<number[]> {
  let measuring = true;
  const sender = async (): Promise<void> => {
    for (const batch of bulkTraffic({ ...TRAFFIC, seed: 2, sessions: 1_000_000, stepsPerSession: 100 })) {
      if (!measuring) return;
      await deliver(server, batch);
    }
  };
  const [figures] = await Promise.all([p95s(server).finally(() => (measuring = false)), sender()]);
  return figures;
}

it('the queue at 10,000 and 100,000 sessions', async () => {
  const small = await p95s(await consoleWith(10_000));
  const server = await consoleWith(100_000);
  const large = await p95s(server);
  const busy = await duringIngest(server);
  for (const [index, name] of Object.keys(SEARCHES).entries()) {
    const [few = 0, many = 0, ingesting = 0] = [small[index], large[index], busy[index]];
    figure(`${name}, p95 at 10,000 sessions`, few, 'ms');
    figure('  at 100,000', many, 'ms');
    figure('  100,000 against 10,000', many / few, 'times', 3);
    figure('  during full-rate ingest, against idle', ingesting / many, 'times', 2);
  }
});
