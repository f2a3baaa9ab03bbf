import { starterRules } from '@acs/rules';
import { decisionEvent, otlpBatch, span } from '@acs/simulator';
import { describe, expect, it, vi } from 'vitest';
import { parse } from 'yaml';
import { keepFileRules, RULE } from '../../../engine/rules/kept-rules.ts';
import { collection } from '../../../engine/work/collection.ts';
import { asTenants } from '../../../testing/as-tenants.ts';
import { signedIn } from '../../../testing/signed-in.ts';
import { testConsole } from '../../../testing/test-console.ts';
import { call } from '../../../testing/traffic.ts';
import { RULES_PER_TENANT, ruleBook } from './rule-book.ts';

const TOKEN = 'access-'.repeat(6);
const MAIL = { id: 'mail', title: 'Mail', severity: 'high', step: 'tool:email.*' };
const AT = '/rules/default/mail';

const through = (request, headers) => async (method, path, json) => {
  const response = await request(`/api/v1${path}`, {
    method,
    body: json && JSON.stringify(json),
    headers: { ...headers, ...(json && { 'content-type': 'application/json' }) },
  });
  const text = await response.text();
  return { status: response.status, ...JSON.parse(text.trimEnd().split('\n').at(-1)) };
};

async function world() {
  const api = await testConsole({ settings: { auth: { accessToken: TOKEN } } });
  const headers = { authorization: `Bearer ${TOKEN}` };
  const body = [call('a', 'r', 'deny'), call('b', 'r', 'allow'), call('b', 'r2', 'allow')].join('\n');
  await api.request('/api/v1/imports', { method: 'POST', body, headers });
  const as = async (role, name, tenant = 'default') =>
    through(api.request, await signedIn(api.services, [role], [tenant], name));
  const admin = through(api.request, headers);
  const logged = async (action) =>
    (await admin('GET', `/access-log?action=${action}`)).items
      .filter(({ operation, outcome }) => operation.includes('/rules') && outcome === 'ok')
      .toReversed();
  return { ...api, admin, as, logged, applied: () => api.services.indexer.applyChanges() };
}

describe('rules in the app', () => {
  it('keeps every version, finds by the latest, and logs each change for its tenant', async () => {
    const { admin, applied, logged } = await world();
    const found = async () => applied().then(async () => (await admin('GET', AT)).sessions);
    expect(await admin('PUT', AT, { rule: MAIL })).toEqual({ status: 200, tenant: 'default', id: 'mail', version: 1 });
    expect(await found()).toBe(2);
    const { items } = await admin('GET', `${AT}/matches`);
    expect(items.map(({ sessionId, findings }) => [sessionId.value, findings]).sort()).toEqual([
      ['a', 1],
      ['b', 2],
    ]);
    await admin('PUT', AT, { rule: { ...MAIL, step: 'verdict:deny' }, version: 1 });
    expect(await found()).toBe(1);
    await admin('PATCH', AT, { state: 'off', version: 2 });
    expect(await found()).toBe(0);
    await admin('DELETE', `${AT}?version=3`);
    await admin('PATCH', AT, { restore: 1, state: 'on', version: 4 });
    expect(await found()).toBe(2);
    expect((await admin('PUT', AT, { rule: MAIL, version: 5 })).version).toBe(5);

    const { history, isApplying } = await admin('GET', AT);
    expect(isApplying).toBe(false);
    expect(history.map(({ version, state }) => `${version} ${state}`)).toEqual([
      '5 on',
      '4 deleted',
      '3 off',
      '2 on',
      '1 on',
    ]);
    const entries = await logged('change');
    expect(entries.map(({ detail }) => detail)).toEqual([
      'Rule mail, version 1: created as "Mail", of high severity, turned on, with step: "tool:email.*".',
      'Rule mail, version 2: changed step from "tool:email.*" to "verdict:deny".',
      'Rule mail, version 3: turned off.',
      'Rule mail, version 4: deleted.',
      'Rule mail, version 5: restored version 1; brought back as "Mail", of high severity, turned on, with step: "tool:email.*".',
      'Rule mail, version 5: unchanged.',
    ]);
    expect(entries.map(({ tenants }) => tenants)).toEqual(entries.map(() => ['default']));
  });

  it('lists the newest matches, however many older ones are worse and wherever a clock strays', async () => {
    const api = await testConsole();
    const send = through(api.request);
    const attributes = { 'gen_ai.tool.name': 'email.send' };
    const mail = (session, at, verdict) =>
      span({ name: 'gen_ai.tool.call', session, request: 'r', at, attributes, events: [decisionEvent({ verdict })] });
    const many = Array.from({ length: 120 }, (_, n) => mail(`s${n}`, 1.7e12 + n * 1000, n < 110 ? 'deny' : 'allow'));
    await send('PUT', AT, { rule: { ...MAIL, severity: 'low' } });
    await api.importLines([otlpBatch([...many, mail('stray', 4e12, 'allow')])]);
    const { items, total } = await send('GET', `${AT}/matches`);
    expect(total).toBe(121);
    expect(items.map(({ sessionId }) => sessionId.value).join(' ')).toBe(
      'stray s119 s118 s117 s116 s115 s114 s113 s112 s111',
    );
  });

  it('lets one of two windows save, and no new rule replace another', async () => {
    const { admin } = await world();
    await admin('PUT', AT, { rule: MAIL });
    const both = await Promise.all(
      ['One', 'Two'].map((title) => admin('PUT', AT, { rule: { ...MAIL, title }, version: 1 })),
    );
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await admin('DELETE', `${AT}?version=1`)).status).toBe(409);
    expect((await admin('PUT', AT, { rule: MAIL })).error.message).toMatch(/^id: Another rule/);
    expect((await admin('PATCH', AT, { restore: 3, version: 2 })).status).toBe(404);
  });

  it('names the key of each problem, and saves nothing', async () => {
    const { admin } = await world();
    const rule = { ...MAIL, step: 'tool:x status:new', arguments: '(', within: '1s' };
    const { problems } = await admin('POST', '/rules/check', { rule });
    expect(problems).toMatchObject([{ key: 'step', start: 7, end: 17 }, { key: 'arguments' }, { key: 'within' }]);
    expect((await admin('PUT', AT, { rule })).error.message).toMatch(/^step: .*; arguments: .*; within: /);
    expect((await admin('PUT', '/rules/default/other', { rule: MAIL })).error.message).toMatch(/^id: /);
    expect((await admin('PUT', AT, { rule: { ...MAIL, title: 'x'.repeat(300_000) } })).error.message).toMatch(
      /256 KiB/,
    );
    expect((await admin('GET', '/rules')).items).toEqual([]);
  });

  it('writes YAML that reads back as the rule and hides no character', async () => {
    const { admin } = await world();
    const rule = {
      ...MAIL,
      title: 'no',
      description: 'One: #1\n  two\u200b\u0085\n',
      tags: ['007', 'a:b'],
      step: '"a: b" OR *x',
      arguments: String.raw` \b'"\d{2} `,
    };
    const { plain } = await admin('POST', '/rules/check', { rule });
    expect(parse(plain.yaml)).toEqual([rule]);
    expect(plain.yaml).toMatch(/^[\n -~]+$/);
  });

  it("shows a file's rule to all, changes it for none, and lets it override", async () => {
    const { admin, as, store, applied } = await world();
    await admin('PUT', AT, { rule: MAIL });
    await keepFileRules(store, [{ file: 'soc.yaml', rule: { ...MAIL, step: 'verdict:deny' } }], 1);
    await applied();
    expect((await admin('GET', '/rules')).items).toMatchObject([
      { tenant: '-', by: { file: 'soc.yaml' }, isOverridden: false, sessions: 1 },
      { tenant: 'default', isOverridden: true, sessions: 0 },
    ]);
    const other = await as('analyst', 'Ann', 'emea');
    expect((await other('GET', '/rules')).items).toMatchObject([{ tenant: '-', sessions: 0 }]);
    expect(await other('GET', '/rules/emea/mail')).toMatchObject({ tenant: '-' });
    expect((await other('PUT', '/rules/emea/mail', { rule: MAIL })).error.message).toMatch(/^id: A rule from a file/);
    expect((await admin('DELETE', '/rules/-/mail?version=1')).status).toBe(403);
    expect(await admin('GET', `${AT}/description`)).toEqual({ status: 200, tenant: '-' });
    expect((await admin('DELETE', `${AT}?version=1`)).status).toBe(200);

    await keepFileRules(store, [], 2);
    await admin('PUT', AT, { rule: { ...MAIL, description: 'Ours' } });
    await applied();
    expect((await admin('GET', '/rules')).items.map(({ sessions }) => sessions)).toEqual([0, 2]);
    expect((await admin('GET', '/rules/-/mail/matches')).total).toBe(0);
    expect(await admin('GET', `${AT}/description`)).toEqual({ status: 200, tenant: 'default', description: 'Ours' });
    expect(await other('GET', `${AT}/description`)).toEqual({ status: 200, tenant: '-' });
  });

  it('forgets the oldest deleted rules, but none whose findings are still stored', async () => {
    const { admin, store, applied } = await world();
    await admin('PUT', AT, { rule: MAIL });
    await applied();
    await admin('DELETE', `${AT}?version=1`);
    for (let n = 0; n < RULES_PER_TENANT; n++) {
      const rule = { ...MAIL, id: `r${n}` };
      const versions = [{ at: 4e12 + n, by: { id: 'x', name: 'x' }, state: 'deleted', rule }];
      await collection(store, RULE).put({ tenant: 'default', id: rule.id }, { versions }, null);
    }
    await admin('DELETE', '/rules/default/r0?version=1');
    expect((await admin('GET', AT)).state).toBe('deleted');
    await applied();
    await admin('DELETE', '/rules/default/r0?version=1');
    expect((await admin('GET', AT)).status).toBe(404);
    expect((await admin('GET', '/rules')).items).toHaveLength(RULES_PER_TENANT);
    expect((await admin('GET', '/sessions?q=finding:custom.*')).total).toBe(0);
  });

  it('leaves a shared critical rule to admins', async () => {
    const { as } = await world();
    const [ann, bob, admin] = [await as('analyst', 'Ann'), await as('analyst', 'Bob'), await as('admin', 'Eve')];
    const rule = { ...MAIL, severity: 'critical' };
    await ann('PUT', AT, { rule: MAIL });
    expect((await ann('PUT', AT, { rule, version: 1 })).status).toBe(200);
    const weakenings = (who, version) =>
      Promise.all([
        who('PUT', AT, { rule: MAIL, version }),
        who('PATCH', AT, { state: 'off', version }),
        who('PATCH', AT, { restore: 1, state: 'on', version }),
        who('DELETE', `${AT}?version=${version}`),
      ]).then((replies) => replies.map(({ status }) => status));
    expect(await weakenings(bob, 2)).toEqual([403, 403, 403, 403]);
    expect([(await ann('GET', AT)).isLocked, (await bob('GET', AT)).isLocked]).toEqual([false, true]);
    expect((await admin('PATCH', AT, { state: 'off', version: 2 })).status).toBe(200);
    expect((await bob('PATCH', AT, { state: 'on', version: 3 })).status).toBe(200);
    expect(await weakenings(ann, 4)).toEqual([403, 403, 403, 403]);
  });

  it('runs a pattern only for someone who may reveal, and logs each backtest of one as a reveal', async () => {
    const { admin, services, logged } = await world();
    const blind = through(asTenants(services, ['default'], ['read', 'detect']));
    const rule = { ...MAIL, arguments: 'secret', count: 2 };
    await admin('PUT', AT, { rule });
    expect((await blind('PATCH', AT, { state: 'off', version: 1 })).status).toBe(200);
    const refused = [
      await blind('PATCH', AT, { state: 'on', version: 2 }),
      await blind('PUT', AT, { rule: { ...rule, step: 'tool:x' }, version: 2 }),
      await blind('POST', '/rules/backtest?tenant=default', { rule }),
      await blind('POST', '/rules/starter?tenant=default'),
    ];
    expect(refused.map(({ error }) => error.message)).toEqual(refused.map(() => expect.stringContaining('reveal')));

    for (const each of [rule, rule, MAIL]) await admin('POST', '/rules/backtest?tenant=default', { rule: each });
    const reveal = { detail: 'step: "tool:email.*", arguments: "secret", count: "2"', tenants: ['default'] };
    expect(await logged('reveal')).toMatchObject([reveal, reveal]);
    expect(await logged('search')).toMatchObject([{ detail: 'step: "tool:email.*"' }]);
    await admin('POST', '/rules/check', { rule });
    expect(await logged('change')).toHaveLength(2);
  });

  it('backtests a period without saving, and says what it could not check', async () => {
    const { admin } = await world();
    const run = (rule, period = '') => admin('POST', `/rules/backtest?tenant=default${period}`, { rule });
    expect(await run(MAIL)).toMatchObject({ done: true, all: 2, findings: 3, sessions: 2, days: [{ count: 3 }] });
    expect(await run(MAIL, '&to=2001-01-01')).toMatchObject({ done: true, all: 0, findings: 0 });
    expect(await run({ ...MAIL, arguments: 'x' })).toMatchObject({ findings: 0, unchecked: 2 });
    expect((await run(MAIL, '&from=soon')).status).toBe(400);
    expect((await admin('GET', '/sessions?q=finding:custom.*')).total).toBe(0);
  });

  it('stops a backtest whose caller leaves, and ends one that fails with the error', async () => {
    const { services } = await world();
    const signals = [];
    async function* backtest(_, signal) {
      signals.push(signal);
      yield { checked: 0, total: 1 };
      if (signals.length > 1) throw new Error('The worker died');
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
    }
    const request = asTenants({ ...services, backtest }, ['default'], ['detect']);
    const init = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ rule: MAIL }),
    };
    const reader = (await request('/api/v1/rules/backtest?tenant=default', init)).body.getReader();
    await reader.read();
    expect(signals[0].aborted).toBe(false);
    await reader.cancel();
    await vi.waitFor(() => expect(signals[0].aborted).toBe(true));
    const { error } = await through(request)('POST', '/rules/backtest?tenant=default', { rule: MAIL });
    expect(error.code).toBe('internal');
  });

  it('adds only the starter rules that a tenant lacks, and none if they do not fit', async () => {
    const { admin, store } = await world();
    const [own, ...rest] = starterRules().map(({ id }) => id);
    await admin('PUT', `/rules/default/${own}`, { rule: { ...MAIL, id: own }, state: 'off' });
    expect((await admin('GET', '/rules')).tenants).toEqual([{ name: 'default', lacking: rest.length }]);
    expect((await admin('POST', '/rules/starter?tenant=default')).added).toEqual(rest);
    expect((await admin('POST', '/rules/starter?tenant=default')).added).toEqual([]);
    expect(await admin('GET', `/rules/default/${own}`)).toMatchObject({ state: 'off', version: 1 });

    const many = Array.from({ length: RULES_PER_TENANT - 1 }, (_, n) => ({ ...MAIL, id: `r${n}` }));
    const who = { id: 'x', name: 'x', tenants: 'all', permissions: [] };
    await ruleBook(store, Date.now).addLacking(who, 'full', many, () => {});
    expect((await admin('POST', '/rules/starter?tenant=full')).error.message).toMatch(/may hold 200 rules/);
    const last = await Promise.all(
      ['y', 'z'].map((id) => admin('PUT', `/rules/full/${id}`, { rule: { ...MAIL, id } })),
    );
    expect(last.map(({ status }) => status).sort()).toEqual([200, 400]);
  });

  it("counts as people's work on the demo", async () => {
    const { admin } = await world();
    await admin('PUT', '/rules/demo/mail', { rule: MAIL });
    expect((await admin('DELETE', '/demo')).error.message).toMatch(/^work: .*: 1 rule$/);
    await admin('DELETE', '/demo?work=delete');
    expect((await admin('GET', '/rules')).items).toEqual([]);
  });
});
