import { bulkTraffic } from '@acs/simulator';
import { it } from 'vitest';
import { fileOfLines, folder } from '../e2e/harness/folders.ts';
import type { ConsoleServer } from '../e2e/harness/server.ts';
import { deliver, importInto, measuredConsole, TRAFFIC } from './console.ts';
import { figure, median, percentile, RUNS, repeat, timed } from './figures.ts';

const REQUESTS = 100;
const FACETS = 'tenant,status,agent,verdict,policy,tool,finding,failure,source,owner,classification,case';
const SEARCHES = {
  'Queue page with facets': '',
  'Pivot on a policy': 'policy:least-privilege',
  'Pivot on a tool': 'tool:email.send',
};

/** What the queue page asks for at once. */
const page = (server: ConsoleServer, q: string): Promise<unknown> =>
  Promise.all(
    ['sessions', 'facets', 'histogram', 'views'].map((route) =>
      server.api(`/${route}?${new URLSearchParams({ q, fields: FACETS })}`),
    ),
  );

async function p95s(server: ConsoleServer): Promise<number[]> {
  const figures: number[] = [];
  for (const q of Object.values(SEARCHES)) {
    await page(server, q);
    const p95 = async (): Promise<number> =>
      percentile(await repeat(REQUESTS, () => timed(() => page(server, q))), 0.95);
    figures.push(median(await repeat(RUNS, p95)));
  }
  return figures;
}

async function consoleWith(sessions: number): Promise<ConsoleServer> {
  const data = folder();
  await importInto(data, fileOfLines(bulkTraffic({ ...TRAFFIC, sessions, stepsPerSession: 2 })));
  return measuredConsole(data);
}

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
