import { deepChain, manySubagents, mutualSubagents, otlpBatch, span } from '@acs/simulator';
import { sessionKey } from '@acs/store';
import { describe, expect, it, vi } from 'vitest';
import { testConsole } from '../../testing/test-console.ts';
import { call } from '../../testing/traffic.ts';

const key = (id) => sessionKey('default', id);
const spawn = otlpBatch([
  span({ name: 'acs.subagent', session: 'parent', request: 'r', attributes: { 'acs.subagent.session_id': 'child' } }),
]);

describe('subagents', () => {
  it('join their parent when they arrive, and only inside its tenant', async () => {
    const { importLines, services } = await testConsole();
    const linked = async () => {
      const { session } = await services.sessions.load('all', key('parent'));
      return [
        session.edges.map(({ role }) => role),
        session.blindSpots.some(({ code }) => code === 'missing_subagent'),
      ];
    };
    await importLines([spawn]);
    await importLines([call('child', 'c', 'allow')], 'tenant=other');
    expect(await linked()).toEqual([[], true]);
    await importLines([call('child', 'c', 'allow')]);
    expect(await linked()).toEqual([['spawns'], false]);
    expect((await services.sessions.parents('all', key('child'))).map(({ id }) => id)).toEqual(['parent']);
    expect(await services.sessions.parents('all', sessionKey('other', 'child'))).toEqual([]);
    expect(await services.sessions.load(['other'], key('parent'))).toBeNull();
  });

  it('may be many, or name each other', async () => {
    const { importLines, services, store } = await testConsole();
    await importLines([...manySubagents('many', 500), ...mutualSubagents('a', 'b')]);
    expect((await services.sessions.family('all', key('many'))).members).toHaveLength(501);

    const many = (tenants = ['default']) => services.sessions.family(tenants, key('many'));
    const loaded = await many();
    const getSessions = vi.spyOn(store, 'getSessions');
    expect(await many()).toBe(loaded);
    expect(await services.sessions.reach(['default'], key('many'))).toHaveLength(501);
    expect(getSessions).not.toHaveBeenCalled();
    expect(await many(['other'])).toBeNull();
    await importLines([call('many-sub-499', 'late', 'deny')]);
    expect((await many()).members.at(-1).item.severity).toBe('high');

    const cycle = await services.sessions.family('all', key('a'));
    expect(cycle.members.map(({ item }) => [item.id, item.conformanceCount > 0])).toEqual([
      ['a', true],
      ['b', true],
    ]);
  });
});

it('endurance: reports a 10,000-deep parent chain whole, and keeps its queue row small', async () => {
  const { importLines, json, request } = await testConsole();
  await importLines(deepChain('deep', 10_000));
  const report = await json(`/api/v1/sessions/${key('deep')}/report`);
  expect([report.steps.length, report.edges.filter(({ role }) => role === 'contains').length]).toEqual([10_000, 9999]);
  expect((await (await request('/api/v1/sessions')).text()).length).toBeLessThan(1000);
});

describe('a link', () => {
  const resolve = async (json, link) =>
    (await json(`/api/v1/resolve?${new URLSearchParams(link)}`)).matches.map(({ session, stepId }) => [
      session.tenant,
      session.id,
      stepId !== null,
    ]);

  it('is split at the colon that names a stored step', async () => {
    const { importLines, json } = await testConsole();
    await importLines([call('urn', 'x', 'deny'), call('urn:s/#?%', 'req:9', 'deny')]);
    expect(await resolve(json, { correlation_uid: 'urn:s/#?%:req:9' })).toEqual([['default', 'urn:s/#?%', true]]);
    expect(await resolve(json, { session: 'urn', request: 'absent' })).toEqual([['default', 'urn', false]]);
    expect(await resolve(json, { correlation_uid: 'absent:x' })).toEqual([]);
  });

  it('takes the step from a correlation uid that comes with a session', async () => {
    const { importLines, json } = await testConsole();
    await importLines([call('a:b', 'r', 'deny'), call('a', 'b:r', 'deny'), call('other', 'r', 'deny')]);
    const both = { session: 'a:b', correlation_uid: 'a:b:r' };
    expect(await resolve(json, both)).toEqual([['default', 'a:b', true]]);
    expect(await resolve(json, { ...both, request: 'r' })).toEqual([['default', 'a:b', true]]);
    expect(await resolve(json, { ...both, correlation_uid: 'a:b:absent' })).toEqual([['default', 'a:b', false]]);
    expect(await resolve(json, { ...both, correlation_uid: 'opaque' })).toEqual([['default', 'a:b', false]]);
    expect(await resolve(json, { ...both, request: 'r', correlation_uid: 'other:r' })).toHaveLength(2);
  });

  it('lists each tenant that holds the id, unless it names one', async () => {
    const { importLines, json } = await testConsole();
    for (const tenant of ['a', 'b']) await importLines([call('s', 'r', 'deny')], `tenant=${tenant}`);
    expect((await resolve(json, { session: 's' })).sort()).toEqual([
      ['a', 's', false],
      ['b', 's', false],
    ]);
    expect(await resolve(json, { session: 's', request: 'r', tenant: 'b' })).toEqual([['b', 's', true]]);
  });
});
