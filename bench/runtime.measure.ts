import { statSync } from 'node:fs';
import { longConversation, longRuntimeSession } from '@acs/simulator';
import { expect, it } from 'vitest';
import { fileOfLines, folder } from '../e2e/harness/folders.ts';
import { bareParse, importInto, measuredConsole } from './console.ts';
import { figure, median, RUNS, repeat } from './figures.ts';

/** Time in step with the bytes gives 1, or less while starting up still counts. Their square would give 4 or more. */
const MOST_GROWTH = 1.5;

async function measure(what: string, lines: Iterable<string>, stepCount: number): Promise<number> {
  const file = fileOfLines(lines);
  const runs = await repeat(RUNS, async () => {
    const data = folder();
    return { data, parse: await bareParse(file), ours: await importInto(data, file) };
  });
  const server = await measuredConsole(runs[0]?.data);
  expect(await server.api('/sessions')).toMatchObject({ total: 1, items: [{ stepCount, findingCount: 0 }] });
  await server.kill();

  const megabytes = statSync(file).size / 1e6;
  const ms = median(runs.map(({ ours }) => ours.ms));
  const cpuMs = median(runs.map(({ ours }) => ours.cpuMs));
  figure(what, megabytes, 'MB');
  figure('  import: durable, analysed, searchable', ms / 1000, 's');
  figure('  as CPU time', cpuMs / 1000, 's');
  figure('  against parsing', ms / median(runs.map(({ parse }) => parse.ms)), 'times');
  figure('  peak resident memory', median(runs.map(({ ours }) => ours.peakMB)), 'MB');
  return cpuMs / megabytes;
}

it('a conversation that repeats its history', async () => {
  const of = (turns: number) => measure(`A conversation of ${turns} turns`, longConversation('long', turns), turns * 5);
  const short = await of(250);
  figure('CPU for each byte, 500 turns against 250', (await of(500)) / short, 'times', MOST_GROWTH);
});

it('a session of many runtime steps', async () => {
  // Each four runtime steps come with one result that only the Guardian records.
  const of = (steps: number) =>
    measure(
      `A session of ${steps.toLocaleString('en')} runtime steps`,
      longRuntimeSession('long', steps),
      steps * 1.25,
    );
  const short = await of(25_000);
  figure('CPU for each byte, 100,000 steps against 25,000', (await of(100_000)) / short, 'times', MOST_GROWTH);
});
