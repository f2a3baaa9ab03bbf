import { bulkTraffic } from '@acs/simulator';
import { expect, it } from 'vitest';
import { fileOf, fileOfLines, folder } from '../e2e/harness/folders.ts';
import { configured } from '../e2e/harness/server.ts';
import { importInto, measuredConsole, TRAFFIC } from './console.ts';
import { figure, median, RUNS, repeat, scaled } from './figures.ts';
import { TEAM_RULES } from './team-rules.ts';

it('an import with 50 rules', async () => {
  const traffic = { ...TRAFFIC, sessions: scaled(10_000), stepsPerSession: 100, withContent: true };
  const file = fileOfLines(bulkTraffic(traffic));
  const flags = configured({ rules: ['starter', fileOf(JSON.stringify(TEAM_RULES), 'team.yaml')] });
  const runs = await repeat(RUNS, async () => {
    const data = folder();
    return { data, without: await importInto(folder(), file), ruled: await importInto(data, file, ...flags) };
  });

  const server = await measuredConsole(runs[0]?.data, flags);
  expect((await server.api('/rules')).items).toHaveLength(50);
  const { total } = await server.api('/sessions?q=finding:custom.*&limit=1');
  expect(total).toBeGreaterThan(0);

  const of = (side: 'without' | 'ruled', what: 'ms' | 'cpuMs' | 'peakMB'): number =>
    median(runs.map((run) => run[side][what]));
  const added = (what: 'ms' | 'cpuMs'): number => 100 * (of('ruled', what) / of('without', what) - 1);
  const spans = (traffic.sessions * traffic.stepsPerSession).toLocaleString('en');
  figure(`Import ${spans} spans with content, and no rules`, of('without', 'ms') / 1000, 's');
  figure('  with 50 rules', of('ruled', 'ms') / 1000, 's');
  figure('  time that they add', added('ms'), '%', 15);
  figure('  CPU time that they add', added('cpuMs'), '%');
  figure('  peak resident memory that they add', of('ruled', 'peakMB') - of('without', 'peakMB'), 'MB');
  figure('  sessions in which one fired', (100 * total) / traffic.sessions, '%');
});
