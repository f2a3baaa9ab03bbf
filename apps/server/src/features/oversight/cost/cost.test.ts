import { Readable } from 'node:stream';
import { readBytes } from '@acs/formats';
import { otlpBatch, paymentTrace, span } from '@acs/simulator';
import { expect, test } from 'vitest';
import { indexSessions } from '../../../engine/analysis/index-sessions.ts';
import { asTenants } from '../../../testing/as-tenants.ts';
import { call } from '../../../testing/open-session.ts';
import { spawn } from '../../../testing/traffic.ts';
import { NOON, openAudit, period } from '../audit/testing/open-audit.ts';

const chat = (session, ms, tokens, dollars = undefined) =>
  span({
    ...{ name: 'chat m', session, request: `chat ${ms}`, at: NOON + ms },
    attributes: { 'gen_ai.usage.input_tokens': tokens, ...(dollars && { 'gen_ai.usage.cost': dollars }) },
  });
const turn = (session, ms, name = 'acs.turn') => span({ name, session, request: `turn ${ms}`, at: NOON + ms });
const names = ({ items }) => items.map(({ id, turn }) => [id.value, turn?.number].join(' ').trim());

test('ACS sessions are in the total, and are ranked by session and by turn', async () => {
  const { get } = await openAudit([
    otlpBatch([
      ...[turn('two', 0), chat('two', 1, 10, 1), turn('two', 2, 'acs.turn.end')],
      ...[turn('two', 3), chat('two', 4, 20, 3)],
      ...[turn('one', 10), chat('one', 11, 5, 2)],
      chat('tokens', 20, 900),
      call({ session: 'silent', at: NOON + 30 }),
    ]),
  ]);
  const all = await get('/cost');
  expect(all).toMatchObject({ total: { costMicroUsd: '6000000', inputTokens: '935', unpriced: 1 }, partial: true });
  expect([all.sessions, all.turns, all.unrecorded].map(names)).toEqual([
    ['two', 'one', 'tokens'],
    ['two 2', 'one 1', 'two 1'],
    ['silent'],
  ]);
  expect(names((await get('/cost', { order: 'tokens' })).sessions)).toEqual(['tokens', 'two', 'one']);
  for (const narrowed of [period(NOON + 10, NOON + 20), { q: 'session:one' }])
    expect(await get('/cost', narrowed)).toMatchObject({ total: { costMicroUsd: '2000000' }, partial: false });
});

test('a call counts once in a family, at any depth, and again in a stranger or another tenant', async () => {
  const reply = (session, dollars, more = {}) =>
    span({
      ...{ name: 'chat m', session, request: 'chat', at: NOON },
      attributes: {
        'gen_ai.response.id': 'r-1',
        'gen_ai.usage.input_tokens': 7,
        'gen_ai.usage.cost': dollars,
        ...more,
      },
    });
  const starts = (session, child) =>
    span({ name: 'acs.subagent', session, request: child, at: NOON, attributes: { 'acs.subagent.session_id': child } });
  const { get, importLines } = await openAudit([
    otlpBatch([
      ...[starts('top', 'middle'), starts('middle', 'leaf'), starts('leaf', 'top')],
      ...[reply('top', 1, { 'http.request.resend_count': 1 }), reply('leaf', 2), reply('stranger', 4)],
    ]),
  ]);
  await importLines([otlpBatch([reply('leaf', 8)])], 'tenant=emea');
  expect(await get('/cost')).toMatchObject({
    total: { costMicroUsd: '14000000', inputTokens: '21', outputTokens: null, reports: 3, withoutOutput: 3 },
    retries: { costMicroUsd: '2000000', reports: 1 },
    repeats: 1,
  });
  const cost = async (q) => (await get('/cost', { q: `tenant:default ${q}` })).total.costMicroUsd;
  expect([await cost('session:top,leaf'), await cost('session:top')]).toEqual(['2000000', '1000000']);
});

test('every row past the first 200 can be reached', async () => {
  const { get } = await openAudit([otlpBatch(Array.from({ length: 203 }, (_, n) => chat(`s${n}`, n, 1000 - n)))]);
  const { sessions } = await get('/cost', { offset: 200 });
  expect([sessions.total, names(sessions)]).toEqual([203, ['s200', 's201', 's202']]);
});

test('what unverified sessions cost is a lower bound if one of them records no cost', async () => {
  const without = (id, ...types) => paymentTrace(id, NOON, (event) => (types.includes(event.type) ? [] : event));
  const { get, importLines } = await openAudit(without('priced', 'effect.observed'));
  const { unverifiedMicroUsd, unverifiedPartial } = await get('/cost');
  expect([Number(unverifiedMicroUsd) > 0, unverifiedPartial]).toEqual([true, false]);
  await importLines(without('free', 'effect.observed', 'usage.recorded'));
  expect(await get('/cost')).toMatchObject({ unverified: { total: 2 }, unverifiedMicroUsd, unverifiedPartial: true });
});

test('Cost and Guardian health never count demo data with real data, nor another tenant', async () => {
  const { get, importLines, services } = await openAudit(null);
  const traffic = (session, times) =>
    otlpBatch(times.flatMap((ms) => [chat(session, ms, 1), call({ session, request: `r${ms}`, verdict: 'allow' })]));
  const demo = readBytes(Readable.from([Buffer.from(traffic('d', [1, 2]))]));
  await services.ingest(demo, { tenant: 'demo', origin: { source: 'demo', file: null, party: null } });
  await services.indexer.settle();
  async function told(query) {
    const [cost, health] = [await get('/cost', query), await get('/guardian-health', query)];
    const { requests } = await get('/guardian-health/sessions', query);
    expect([health.data, health.otherData]).toEqual([cost.data, cost.otherData]);
    return [cost.data, cost.otherData, cost.total.reports, health.report.totals.requests, requests];
  }
  expect(await told({})).toEqual(['demo', false, 2, 2, 2]);
  await importLines([traffic('r', [1])], 'tenant=emea');
  expect(await told({})).toEqual(['real', true, 1, 1, 1]);
  expect(await told({ data: 'demo' })).toEqual(['demo', true, 2, 2, 2]);
  expect((await (await asTenants(services, ['apac'])('/api/v1/cost')).json()).sessions.total).toBe(0);
});

test('until an earlier index is rebuilt, Cost says what it lacks and Audit still finds an agent', async () => {
  const earlier = ({ analysis: { cost: _cost, audit, ...analysis }, ...entry }) => {
    const groups = audit.groups.map(({ agent: _agent, ...group }) => group);
    return { ...entry, analysis: { ...analysis, audit: { ...audit, agents: undefined, digest: undefined, groups } } };
  };
  const runIndex = (store, ...rest) =>
    indexSessions({ ...store, writeIndex: (rules, entries) => store.writeIndex(rules, entries.map(earlier)) }, ...rest);
  const lines = [otlpBatch([chat('s', 0, 1), call({ at: NOON, attributes: { 'acs.agent.id': 'payer' } })])];
  const { get, audit } = await openAudit(lines, { runIndex });
  expect(await get('/cost')).toMatchObject({ unread: 1, partial: true });
  expect(await get('/cost', period(NOON + 1, NOON + 2))).toMatchObject({ unread: 0, partial: false });
  expect((await audit({ agent: 'payer' })).actions.all.count).toBe(1);
});

test('a cost is a lower bound until the records of every subagent have arrived', async () => {
  const { get, importLines } = await openAudit([otlpBatch([chat('top', 0, 1, 0.5), chat('other', 0, 1, 0.25)])]);
  await importLines([spawn('top', 'kid', NOON + 5)]);
  const told = async () => {
    const { partial, absent, sessions } = await get('/cost');
    const members = await get(`/sessions/${sessions.items[0].key}/members`);
    return [partial, absent, sessions.items.map((row) => row.partial), members.partial, members.absent];
  };
  expect(await told()).toEqual([true, 1, [true, false], true, 1]);
  expect(await get('/cost', { q: 'session:other' })).toMatchObject({ partial: false, absent: 0 });
  await importLines([otlpBatch([chat('kid', 9, 1, 0.1)])]);
  expect(await told()).toEqual([false, 0, [false, false, false], false, 0]);
  expect(await get('/cost', { q: 'session:top' })).toMatchObject({ partial: false, absent: 0 });
});
