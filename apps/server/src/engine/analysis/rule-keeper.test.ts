import { join } from 'node:path';
import { openSqliteStore, sessionKey } from '@acs/store';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { analystConsole, BENIGN } from '../../testing/analyst.ts';
import { saveRule } from '../../testing/detections.ts';
import { call, spawn } from '../../testing/traffic.ts';
import { indexSessions } from './index-sessions.ts';

const tool = (session, request, name, more = {}) =>
  call(session, request, 'allow', { 'gen_ai.tool.name': name, ...more });
const MINE = 'finding:custom.mine';

async function open(options = {}) {
  let clock = Date.now();
  const api = await analystConsole({ now: () => clock++, ...options });
  async function change(...given) {
    await saveRule(api, ...given);
    await api.services.indexer.applyChanges();
  }
  return { ...api, change };
}

describe('a changed rule', () => {
  it('reaches old sessions of its tenant, and rewrites only those in which it gives something else', async () => {
    const api = await open();
    const pays = (id, args) => tool(id, 'r1', 'pay', { 'gen_ai.tool.call.arguments': args });
    await api.importLines([pays('a', 'evil'), pays('b', 'fine'), tool('c', 'r1', 'pay')]);
    await api.importLines([pays('abroad', 'evil')], 'tenant=other');
    const { revision } = await api.see('b');
    await saveRule(api, { step: 'tool:pay', arguments: 'evil' });
    const isApplying = async () => (await (await api.request('/api/v1/rules/default/mine')).json()).isApplying;
    expect(await isApplying()).toBe(true);
    await api.services.indexer.applyChanges();
    expect(await isApplying()).toBe(false);
    expect([await api.ids(`step:(${MINE} severity:high)`), await api.ids('unchecked:custom.mine')]).toEqual([
      ['a'],
      ['c'],
    ]);
    expect(await api.see('b')).toMatchObject({ revision });

    await api.change({ step: 'tool:pay', arguments: 'evil' }, { state: 'off' });
    expect(await api.ids(`${MINE} OR unchecked:custom.mine OR severity:high`)).toEqual([]);
  });

  it('reaches a session that was being analysed under the rules before', async () => {
    let meanwhile = null;
    const runIndex = (store, ...given) => {
      const writeIndex = async (...entries) => {
        await meanwhile?.();
        return store.writeIndex(...entries);
      };
      return indexSessions({ ...store, writeIndex }, ...given);
    };
    const api = await open({ runIndex });
    let applied = null;
    meanwhile = async () => {
      meanwhile = null;
      await saveRule(api, { step: 'tool:pay' });
      applied = api.services.indexer.applyChanges();
      await new Promise(setImmediate);
    };
    await api.importLines([tool('a', 'r1', 'pay')]);
    await applied;
    expect(await api.ids(MINE)).toEqual(['a']);
  });
});

it.each([
  [0, 1, 2],
  [2, 1, 0],
  [2, 0, 1],
  [1, 2, 0],
])('judges a family the same when its parts arrive as %i, %i, %i', async (...order) => {
  const api = await open();
  await saveRule(api, { step: 'tool:pay', after: 'tool:read' });
  await saveRule(api, { id: 'unchecked', step: 'tool:pay', notAfter: 'tool:read' });
  const at = Date.UTC(2030, 0);
  const parts = [
    [tool('top', 'r1', 'read'), spawn('top', 'middle', at)],
    [spawn('middle', 'leaf', at)],
    [tool('leaf', 'r2', 'pay')],
  ];
  for (const part of order) await api.importLines(parts[part]);
  expect([await api.ids(MINE), await api.ids('finding:custom.unchecked')]).toEqual([['leaf'], []]);
});

describe('a closed session', () => {
  async function closed() {
    const api = await open();
    await api.importLines([
      tool('a', 'r1', 'pay'),
      spawn('a', 'child', Date.UTC(2020, 0)),
      tool('child', 'r0', 'idle'),
    ]);
    await api.triage([await api.see('a')], BENIGN);
    async function status() {
      await api.services.triage.review();
      return (await api.search('session:a'))[0].triage.status;
    }
    return { ...api, status };
  }

  it('stays closed for a new rule, also when more records come', async () => {
    const api = await closed();
    await api.importLines([tool('a', 'r2', 'late')]);
    await api.change({ step: 'tool:pay,late' });
    expect(await api.status()).toBe('closed');
    await api.change({ id: 'second', step: 'tool:pay' });
    await api.importLines([tool('a', 'r3', 'idle')]);
    expect([await api.status(), await api.ids('finding:custom.second')]).toEqual(['closed', ['a']]);
  });

  it("reopens when a subagent's new record completes a rule on an old step", async () => {
    const api = await closed();
    await api.change({ step: 'tool:pay', after: 'tool:early' });
    await api.importLines([tool('child', 'r00', 'early')]);
    expect([await api.ids(MINE), await api.status()]).toEqual([['a'], 'new']);
  });

  it('stays closed for a muted finding, and when its mute ends', async () => {
    const api = await closed();
    const { id } = await api.send('POST', '/mutes', {
      tenant: 'default',
      code: 'policy_verdict',
      reason: 'Known.',
      days: 1,
    });
    await api.importLines([call('a', 'r2', 'deny')]);
    expect(await api.status()).toBe('closed');
    await api.send('DELETE', `/mutes/${id}`);
    await api.services.indexer.applyChanges();
    expect([await api.ids('severity:>=low'), await api.status()]).toEqual([['a'], 'closed']);
  });
});

it('backtests a period without writing, and stops when told', async () => {
  const api = await open();
  await api.importLines(Array.from({ length: 260 }, (_, n) => tool(`s${n}`, 'r1', n < 255 ? 'pay' : 'idle')));
  const revision = await api.store.revision();
  const rule = { id: 'mine', title: 'Mine', severity: 'low', step: 'tool:pay' };
  async function run(period, stopAt = Infinity) {
    const [all, stop] = [[], new AbortController()];
    for await (const result of api.services.backtest({ tenant: 'default', rule, ...period }, stop.signal))
      if (all.push(result) === stopAt) stop.abort();
    return all.at(-1);
  }
  const whole = await run({});
  expect(whole).toMatchObject({ checked: 255, total: 255, findings: 255, sessions: 255, days: [{ count: 255 }] });
  expect(await run({ to: whole.examples[0].startMs })).toMatchObject({ total: 0, findings: 0 });
  expect(await run({}, 2)).toMatchObject({ checked: 250, total: 255 });
  expect(await api.store.revision()).toBe(revision);
});

describe('a session whose stored analysis is damaged', () => {
  async function damaged(lines) {
    const api = await open();
    await api.importLines(lines);
    const db = new Database(join(api.directory, 'store.sqlite'));
    db.prepare("UPDATE index_parts SET body = x'00' WHERE session = (SELECT pk FROM sessions WHERE key = ?)").run(
      sessionKey('default', 'bad'),
    );
    db.close();
    return api;
  }

  it('keeps a rule from no session, and stops no backtest or preview', async () => {
    const api = await damaged(['a', 'bad', 'c'].map((id) => call(id, 'r1', 'deny')));
    const rule = { id: 'mine', title: 'Mine', severity: 'low', step: 'verdict:deny' };
    let result = null;
    for await (result of api.services.backtest({ tenant: 'default', rule }, new AbortController().signal));
    expect(result).toMatchObject({ findings: 2, unchecked: 1 });
    expect(await api.get('/mutes/preview?tenant=default&code=policy_verdict')).toMatchObject({ findings: 2 });
    await api.change({ step: 'verdict:deny' });
    expect(await api.ids(MINE)).toEqual(['a', 'bad', 'c']);
  });

  it('is a blind spot in its subagent, whose own analysis stands', async () => {
    const api = await damaged([tool('bad', 'r1', 'read'), spawn('bad', 'child', Date.UTC(2030, 0))]);
    await saveRule(api, { step: 'tool:pay', after: 'tool:read' });
    await api.importLines([tool('child', 'r2', 'pay')]);
    expect(await api.search('unchecked:custom.mine')).toMatchObject([{ id: 'child', analysisError: null }]);
  });
});

it('brings a rule to the other sessions when trying it on one fails', async () => {
  const openStore = async (directory) => {
    const store = await openSqliteStore(directory);
    const readParts = (tenants, key) =>
      key === sessionKey('default', 'bad') ? Promise.reject(new Error('Out of memory')) : store.readParts(tenants, key);
    return { ...store, readParts };
  };
  const api = await open({ openStore });
  await api.importLines(['a', 'bad', 'c'].map((id) => tool(id, 'r1', 'pay')));
  await api.change({ step: 'tool:pay' });
  expect(await api.ids(MINE)).toEqual(['a', 'bad', 'c']);
  await api.importLines([spawn('top', 'bad')]);
  await api.change({ step: 'tool:pay', notAfter: 'tool:read' });
  expect(await api.importLines([tool('d', 'r1', 'pay')])).toMatchObject({ records: 1 });
});

it('reads a family once for a backtest, however its sessions lie in the queue', async () => {
  let reads = 0;
  const openStore = async (directory) => {
    const store = await openSqliteStore(directory);
    const readParts = (...given) => {
      reads++;
      return store.readParts(...given);
    };
    return { ...store, readParts };
  };
  const api = await open({ openStore });
  const members = Array.from({ length: 300 }, (_, n) => [spawn(`top${n % 2}`, `s${n}`), tool(`s${n}`, 'r1', 'pay')]);
  await api.importLines(members.flat());
  const rule = { id: 'mine', title: 'Mine', severity: 'low', step: 'tool:pay', notAfter: 'tool:read' };
  let result = null;
  for await (result of api.services.backtest({ tenant: 'default', rule }, new AbortController().signal));
  expect([result.findings, reads]).toEqual([300, 302]);
});

it('ends a mute that a replica with a slower clock applied once more', async () => {
  const clocks = { fast: Date.now(), slow: Date.now() };
  const slow = await open({ now: () => clocks.slow });
  const runIndex = (store, sessions, _now, settings) => indexSessions(store, sessions, () => clocks.slow, settings);
  const fast = await open({ now: () => clocks.fast, directory: slow.directory, runIndex });
  await slow.importLines([call('a', 'r1', 'deny')]);
  const { endsAt } = await slow.send('POST', '/mutes', {
    tenant: 'default',
    code: 'policy_verdict',
    reason: 'Known.',
    days: 1,
  });
  await slow.services.indexer.applyChanges();
  Object.assign(clocks, { fast: endsAt, slow: endsAt - 2000 });
  await fast.services.indexer.applyChanges();
  clocks.slow = endsAt;
  await slow.services.indexer.applyChanges();
  expect(await slow.ids('mute:*')).toEqual([]);
});

it("keeps a closed subagent closed for a new rule that rests on its parent's step", async () => {
  const api = await open();
  await api.importLines([tool('a', 'r1', 'read'), spawn('a', 'child', Date.UTC(2030, 0)), tool('child', 'r2', 'pay')]);
  await api.triage([await api.see('child')], BENIGN);
  await api.change({ step: 'tool:pay', after: 'tool:read' });
  await api.importLines([tool('child', 'r3', 'idle')]);
  await api.services.triage.review();
  expect(await api.ids(`${MINE} status:closed`)).toEqual(['child']);
});

it('passes over a stored rule that this release refuses', async () => {
  const api = await open();
  await saveRule(api, { id: 'broken', step: 'tool:pay', arguments: '(' });
  await saveRule(api, { step: 'tool:pay' });
  await api.importLines([tool('a', 'r1', 'pay')]);
  expect(await api.search(MINE)).toMatchObject([{ id: 'a', analysisError: null }]);
});
