import { bulkTraffic } from '@acs/simulator';
import { fileOfLines, folder } from '../e2e/harness/folders.ts';
import type { ConsoleServer } from '../e2e/harness/server.ts';
import { importInto, measuredConsole, TRAFFIC } from './console.ts';
import { median, percentile, RUNS, repeat, timed } from './figures.ts';

const REQUESTS = 100;
const FACETS = 'tenant,status,agent,verdict,policy,tool,finding,failure,source,owner,classification,case';
export const SEARCHES = {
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

export async function p95s(server: ConsoleServer): Promise<number[]> {
  const figures: number[] = [];
  for (const q of Object.values(SEARCHES)) {
    await page(server, q);
    const p95 = async (): Promise<number> =>
      percentile(await repeat(REQUESTS, () => timed(() => page(server, q))), 0.95);
    figures.push(median(await repeat(RUNS, p95)));
  }
  return figures;
}

export async function consoleWith(sessions: number, withContent = false): Promise<ConsoleServer> {
  const data = folder();
  await importInto(data, fileOfLines(bulkTraffic({ ...TRAFFIC, sessions, stepsPerSession: 2, withContent })));
  return measuredConsole(data);
}
