import { statSync } from 'node:fs';
import { addressFlood, wordySession } from '@acs/simulator';
import { expect, it } from 'vitest';
import { fileOfLines, folder } from '../e2e/harness/folders.ts';
import { importInto, measuredConsole } from './console.ts';
import { figure, median, RUNS, repeat, scaled } from './figures.ts';

/** Time in step with the bytes gives 1, or less while the steps and starting up count. Their square would give 10. */
const MOST_GROWTH = 1.5;

/** Gives the CPU time for each byte, and the codes of the one session's blind spots and findings. */
async function measure(what: string, lines: Iterable<string>): Promise<{ perByte: number; codes: string[] }> {
  const file = fileOfLines(lines);
  const runs = await repeat(RUNS, async () => {
    const data = folder();
    return { data, ...(await importInto(data, file)) };
  });
  const server = await measuredConsole(runs[0]?.data);
  const [{ key }] = (await server.api('/sessions')).items;
  const { blindSpots, findings } = await server.api(`/sessions/${key}/report`);
  await server.kill();

  const megabytes = statSync(file).size / 1e6;
  const cpuMs = median(runs.map((run) => run.cpuMs));
  figure(what, megabytes, 'MB');
  figure('  import: durable, analysed, searchable', median(runs.map(({ ms }) => ms)) / 1000, 's');
  figure('  as CPU time', cpuMs / 1000, 's');
  figure('  peak resident memory', median(runs.map(({ peakMB }) => peakMB)), 'MB');
  return { perByte: cpuMs / megabytes, codes: [...blindSpots, ...findings].map(({ code }) => code) };
}

it('ten times the usual content', async () => {
  const of = async (characters: number): Promise<number> => {
    const lines = wordySession('wordy', scaled(500), characters);
    const { perByte, codes } = await measure(`Results of ${characters.toLocaleString('en')} characters`, lines);
    // All of it was read: the last ticket's address was followed.
    expect(codes).toContain('steered_destination');
    expect(codes).not.toContain('flow_incomplete');
    return perByte;
  };
  const usual = await of(4000);
  figure('CPU for each byte, ten times the content', (await of(40_000)) / usual, 'times', MOST_GROWTH);
});

it.each([10, 100_000, 300_000])('%i addresses in one result', async (count) => {
  const { codes } = await measure(
    `${count.toLocaleString('en')} addresses in one result`,
    addressFlood('flood', count),
  );
  expect(codes.includes('flow_incomplete')).toBe(count > 10);
});
