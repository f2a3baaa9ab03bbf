import { mutualSubagents } from '@acs/simulator';
import { sessionKey } from '@acs/store';
import { Hono } from 'hono';
import { describe, expect, it, vi } from 'vitest';
import { signedIn } from '../../../testing/signed-in.ts';
import { testConsole } from '../../../testing/test-console.ts';
import { call } from '../../../testing/traffic.ts';
import { logRequests } from './log-requests.ts';

const TOKEN = 'access-'.repeat(6);
const OWNER = { authorization: `Bearer ${TOKEN}` };
const [PARENT, CHILD, FOREIGN] = [sessionKey('a', 'parent'), sessionKey('a', 'child'), sessionKey('b', 's')];

async function logged() {
  const clock = { time: 1_000_000 };
  const api = await testConsole({ now: () => clock.time, settings: { auth: { accessToken: TOKEN } } });
  const send = (path, method = 'GET', headers = OWNER, body = undefined) =>
    api.request(`/api/v1${path}`, { method, headers, body });
  await send('/imports?tenant=a', 'POST', OWNER, [...mutualSubagents('parent', 'child')].join('\n'));
  await send('/imports?tenant=b', 'POST', OWNER, call('s', 'r', 'deny'));
  const entries = (tenants = 'all', query = { past: 4 }) =>
    api.services.accessLog.list(tenants, { order: 'oldest', limit: 1000, ...query });
  return { ...api, clock, send, entries };
}

describe('the access log', () => {
  it('holds a change before it is made, and how it ended', async () => {
    const { entries } = await logged();
    expect((await entries('all', {})).slice(2)).toMatchObject([
      { action: 'change', outcome: 'begun', operation: 'POST /imports', parameters: { tenant: 'b' } },
      {
        action: 'change',
        outcome: 'ok',
        actor: { id: 'access-token' },
        tenants: ['b'],
        detail: '1 new record in 1 session.',
      },
    ]);
  });

  it("holds a case's page as one view, and each case apart", async () => {
    const { send, entries, services } = await logged();
    for (const title of ['One', 'Two'])
      await services.cases.create('all', title, { add: [PARENT] }, { id: 'a', name: 'An analyst' });
    for (const path of ['/cases/a/1', '/cases/a/1/timeline', '/cases/a/2/timeline']) await send(path);
    expect(await entries()).toMatchObject(
      ['Case 1.', 'Case 2.'].map((detail) => ({ action: 'view', tenants: ['a'], sessions: [PARENT], detail })),
    );
  });

  it('holds a view once for 15 minutes, with the subagents shown, and each different search', async () => {
    const { send, entries, clock } = await logged();
    await Promise.all(
      ['', '/rows', '/findings', '/revision', '/list?offset=1'].map((part) => send(`/sessions/${PARENT}${part}`)),
    );
    for (const path of [
      '/sessions?q=tool:x',
      '/histogram?q=tool:x',
      '/sessions?q=tool:x&limit=5',
      '/sessions?q=tool:y',
    ])
      await send(path);
    clock.time += 15 * 60_000;
    await send(`/sessions/${PARENT}/rows`);
    const view = { action: 'view', outcome: 'ok', tenants: ['a'], sessions: [PARENT, CHILD] };
    const search = (q) => ({ action: 'search', tenants: 'all', parameters: { q } });
    expect(await entries()).toMatchObject([view, search('tool:x'), search('tool:y'), { ...view, at: clock.time }]);
    expect(await entries(['a'], { sessions: [CHILD], action: 'view' })).toHaveLength(2);
  });

  it('is not misled by a parameter that the route does not take', async () => {
    const { send, entries } = await logged();
    await send(`/sessions/${PARENT}?a=${FOREIGN}`);
    await send(`/sessions?q=tool:x&key=${PARENT}`);
    await send(`/sessions/${PARENT}/comparable?q=tool:y`);
    expect(await entries()).toMatchObject([
      { action: 'view', sessions: [PARENT, CHILD] },
      { action: 'search', sessions: [], parameters: { q: 'tool:x' } },
      { parameters: { q: 'tool:y' } },
    ]);
  });

  it('holds every reveal and every download', async () => {
    const { send, entries, store } = await logged();
    const { value } = await store.readEvidence('all', FOREIGN)[Symbol.asyncIterator]().next();
    const record = `/sessions/${FOREIGN}/records/${value[0].sha256}`;
    for (const _ of [1, 2])
      for (const request of [[`${record}/reveal`, 'POST'], [record], ['/export']]) await send(...request);
    const all = await entries();
    expect(all.map(({ action }) => action).join()).toBe('reveal,export,export,reveal,export,export');
    expect(all[0]).toMatchObject({ sessions: [FOREIGN], parameters: { sha256: value[0].sha256 } });
  });

  it("tells each tenant of a comparison, and neither of the other's session", async () => {
    const { send, entries } = await logged();
    await send(`/compare?a=${PARENT}&b=${FOREIGN}`);
    expect(await entries(['b'])).toMatchObject([{ action: 'view', sessions: [FOREIGN] }]);
    expect(JSON.stringify(await entries(['a']))).toMatch(new RegExp(`^(?!.*${FOREIGN}).*${PARENT}`));
  });

  it('cannot be flooded with refusals, and counts those it leaves out', async () => {
    const { send, entries, clock, services } = await logged();
    const viewer = await signedIn(services, ['viewer'], ['a']);
    for (let n = 0; n <= 20; n++) {
      if (n === 20) clock.time += 60_000;
      await send(`/absent-${n}`, 'GET', { authorization: `Bearer guess-${n}` });
      await send(`/export?q=tool:${n}`, 'GET', viewer);
      await send(`/sessions/absent-${n}`, 'GET', viewer);
    }
    const all = await entries();
    expect(all.slice(0, 3).map(({ action, outcome }) => `${action} ${outcome}`)).toEqual([
      'sign_in refused',
      'export refused',
      'view not_found',
    ]);
    expect(all.slice(3).map(({ detail }) => detail)).toEqual(
      Array(3).fill('19 others like it followed the previous such entry.'),
    );
    expect(JSON.stringify(all)).not.toContain('guess');
  });

  it('lets no data, cookie or change through while it cannot be written', async () => {
    const { send, store, entries } = await logged();
    const append = vi.spyOn(store, 'appendLog').mockRejectedValue(new Error('disk'));
    const requests = [
      ['/sessions'],
      ['/sessions'],
      ['/export'],
      ['/live'],
      ['/sign-in', 'POST'],
      ['/imports', 'POST', OWNER, call('new', 'r', 'deny')],
    ];
    for (const request of requests) {
      const response = await send(...request);
      expect([response.status, response.headers.get('set-cookie'), response.headers.get('x-total-count')]).toEqual([
        503,
        null,
        null,
      ]);
      expect((await response.json()).error.message).toContain('access log cannot be written');
    }
    append.mockRestore();
    expect((await (await send('/sessions')).json()).total).toBe(3);
    expect(await entries()).toMatchObject([{ action: 'search' }]);
  });

  it('withholds the answer of a route that states no permission', async () => {
    const { services } = await testConsole();
    const app = new Hono().use(logRequests(services)).get('/api/v1/forgetful', (c) => c.text('secret'));
    const response = await app.request('/api/v1/forgetful');
    expect([response.status, (await response.text()).includes('secret')]).toEqual([500, false]);
  });
});
