import { bulkTraffic } from '@acs/simulator';
import { it, vi } from 'vitest';
import { cpuMs, deliver, measuredConsole, TRAFFIC } from './console.ts';
import { figure, median, RUNS, repeat } from './figures.ts';

async function cpuToFeed(steps: number): Promise<number> {
  const server = await measuredConsole();
  const before = cpuMs(server);
  for (const batch of bulkTraffic({ ...TRAFFIC, sessions: 1, stepsPerSession: steps, spansPerLine: 10 }))
    await deliver(server, batch);
  const analysed = async (): Promise<boolean> => (await server.api('/sessions')).items[0]?.stepCount === steps;
  await vi.waitUntil(analysed, { timeout: 600_000, interval: 250 });
  const used = cpuMs(server) - before;
  await server.kill();
  return used;
}

it('a live session', async () => {
  const short = median(await repeat(RUNS, () => cpuToFeed(2000)));
  const long = median(await repeat(RUNS, () => cpuToFeed(20_000)));
  figure('CPU for a live session of 2,000 steps in batches of 10', short / 1000, 's');
  figure('  of 20,000 steps', long / 1000, 's');
  figure('  20,000 against 2,000', long / short, 'times', 15);
});
