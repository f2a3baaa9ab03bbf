import { otlpBatch } from '@acs/simulator';
import { expect, test } from 'vitest';
import { call } from '../../testing/open-session.ts';
import { NOON, openAudit } from './audit/testing/open-audit.ts';

const MINUTE = 60_000;
const FUTURE = Date.UTC(2099, 0);
const LAST_DAY = { from: 'now-24h' };
const ahead = (sessions) => ({ from: NOON + 60 * MINUTE, sessions });

function open() {
  const times = { live: [NOON - MINUTE], fast: [NOON + 20 * MINUTE], future: [FUTURE], mixed: [NOON - MINUTE, FUTURE] };
  const calls = Object.entries(times).flatMap(([session, list]) =>
    list.map((at) => call({ session, request: `r${at}`, at, verdict: 'allow' })),
  );
  const untimed = otlpBatch([call({ session: 'untimed' })]).replace(/"(start|end)TimeUnixNano":"\d+",?/g, '');
  return openAudit([otlpBatch(calls), untimed]);
}

test.each(['session', 'step'])('the last 24 hours by %s hold a fast clock, and count what lies ahead', async (by) => {
  const { get } = await open();
  const ids = async (range) => (await get('/sessions', { ...range, by })).items.map(({ id }) => id).sort();
  expect(await ids(LAST_DAY)).toEqual(['fast', 'live', 'mixed']);
  expect((await get('/histogram', { ...LAST_DAY, by })).ahead).toEqual(ahead(1));
  expect((await get('/histogram', { ...LAST_DAY, by, q: 'session:live' })).ahead).toBeUndefined();
  for (const range of [{ from: '2026-06-01' }, { ...LAST_DAY, to: '2100-01-01' }]) {
    expect(await ids(range)).toEqual(['fast', 'future', 'live', 'mixed']);
    expect((await get('/histogram', { ...range, by })).ahead).toBeUndefined();
  }
});

test('Audit, its export, Cost and Guardian health end the last 24 hours alike, and say what lies ahead', async () => {
  const { get, audit, download } = await open();
  expect(await audit(LAST_DAY)).toMatchObject({ actions: { all: { count: 3 } }, ahead: ahead(2) });
  expect(await (await download({ ...LAST_DAY, format: 'html' })).text()).toMatch(
    /hour ahead are not counted, in .*2 sessions/,
  );
  expect(await get('/cost', LAST_DAY)).toMatchObject({ unrecorded: { total: 3 }, ahead: ahead(1) });
  expect(await get('/guardian-health', LAST_DAY)).toMatchObject({
    report: { totals: { requests: 3 } },
    ahead: ahead(2),
  });
});
