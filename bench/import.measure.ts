import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { bulkTraffic } from '@acs/simulator';
import { expect, it } from 'vitest';
import { fileOfLines, folder } from '../e2e/harness/folders.ts';
import { startJaeger } from '../e2e/harness/jaeger.ts';
import { bareParse, importInto, measuredConsole, TRAFFIC } from './console.ts';
import { figure, median, RUNS, repeat, timed } from './figures.ts';

const SPANS = { ...TRAFFIC, sessions: 10_000, stepsPerSession: 100 };
const JAEGER_LINES = 500;

/** In parts that its queue holds, each encoded before the clock starts. */
async function intoBadger(): Promise<number> {
  const jaeger = await startJaeger('badger');
  const part: string[] = [];
  let ms = 0;
  for (const line of bulkTraffic(SPANS))
    if (part.push(line) === JAEGER_LINES) ms += await timed(jaeger.prepare(part.splice(0)));
  return ms + (await timed(jaeger.prepare(part)));
}

it('import of 1,000,000 spans', async () => {
  const file = fileOfLines(bulkTraffic(SPANS));
  const data = folder();
  const runs = await repeat(RUNS, async () => {
    rmSync(data, { recursive: true });
    return {
      parse: await bareParse(file),
      ours: await importInto(data, file),
    };
  });
  const diskBytes = readdirSync(data).reduce((sum, name) => sum + statSync(join(data, name)).size, 0);
  const server = await measuredConsole(data);
  expect(await server.api('/sessions?q=kind:toolCallRequest&limit=1')).toMatchObject({ total: SPANS.sessions });
  await server.kill();

  const [parseMs, ms] = [median(runs.map(({ parse }) => parse.ms)), median(runs.map(({ ours }) => ours.ms))];
  figure('Read and JSON.parse 1,000,000 spans', parseMs / 1000, 's');
  figure('Import them: durable, analysed, searchable', ms / 1000, 's');
  figure('  as CPU time', median(runs.map(({ ours }) => ours.cpuMs)) / 1000, 's');
  figure('  against parsing', ms / parseMs, 'times', 6);
  figure('  peak resident memory', median(runs.map(({ ours }) => ours.peakMB)), 'MB', 512);
  figure("  store against the input's bytes", diskBytes / statSync(file).size, 'times', 0.5);

  const jaegerMs = await intoBadger();
  figure('Jaeger with Badger stores them from Thrift, with no analysis (one run)', jaegerMs / 1000, 's');
  figure('  our import against that', ms / jaegerMs, 'times');
});
