import { mutualSubagents } from '@acs/simulator';
import { sessionKey } from '@acs/store';
import { expect, it } from 'vitest';
import { testConsole } from '../../testing/test-console.ts';
import { call, result } from '../../testing/traffic.ts';
import { writeSessions } from './write-sessions.ts';

it('analyses a session that it did not keep from the same records, whatever arrived since', async () => {
  const { services, importLines } = await testConsole();
  await importLines([...mutualSubagents('a', 'b'), call('b', 'denied', 'deny')]);
  async function run(keep, meanwhile = async () => {}) {
    const lines = [];
    async function write(name, text) {
      if (name === 'sessions.jsonl') await meanwhile();
      lines.push([name, text]);
    }
    const keys = [sessionKey('default', 'a')];
    const selection = { tenant: 'default', keys, withContent: true, runner: services.packRunner(), keep };
    const { sessions, totals } = await writeSessions(services, write, selection);
    return { lines, totals, told: sessions.length };
  }
  const whole = await run(undefined);
  expect(whole.told).toBe(2);
  expect(await run(1, () => importLines([result('b', 'late', 'denied')]))).toEqual({ ...whole, told: 1 });
  expect((await run(1)).totals.findings.critical).toBe(whole.totals.findings.critical + 1);
});
