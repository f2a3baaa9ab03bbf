import { otlpBatch, span } from '@acs/simulator';
import { expect, it } from 'vitest';
import { analystConsole } from '../../../testing/analyst.ts';
import { asTenants } from '../../../testing/as-tenants.ts';
import { call, result } from '../../../testing/traffic.ts';

const DAY = 86_400_000;
const MUTE = { tenant: 'default', code: 'policy_verdict', reason: 'Known.', days: 30 };
const named = (agent, more = {}) => ({ 'acs.agent.id': agent, ...more });

async function open() {
  const clock = { now: Date.now() };
  const api = await analystConsole({ now: () => clock.now });
  await api.importLines([
    call('a', 'r1', 'deny', named('bot')),
    call('a', 'r2', 'deny', named('bot')),
    call('b', 'r1', 'deny', named('bot', { 'gen_ai.tool.name': 'pay' })),
    call('c', 'r1', 'deny', named('other')),
    result('c', 'r2', 'r1'),
  ]);
  return { ...api, clock };
}

it('goes from a finding to its terms, their preview, the queue, Audit and its end', async () => {
  const api = await open();
  const [{ key, worstFinding }] = await api.search('session:a');
  const { isAgentOnly: _, ...draft } = await api.get(
    `/sessions/${key}/mute-draft?code=policy_verdict&step=${worstFinding.stepId}`,
  );
  expect(draft).toEqual({ tenant: 'default', step: 'tool:email.send verdict:deny', session: 'agent:bot' });
  const preview = await api.get(`/mutes/preview?${new URLSearchParams({ ...draft, code: MUTE.code })}`);
  expect(preview).toMatchObject({ findings: 2, sessions: 1, withCode: 3, examples: [{ sessionKey: key }] });

  const { id } = await api.send('POST', '/mutes', { ...MUTE, ...draft });
  await api.services.indexer.applyChanges();
  expect((await api.search('')).at(-1)).toMatchObject({ id: 'a', severity: null, findingCount: 2 });
  expect([await api.ids(`mute:${id}`), await api.ids('finding:policy_verdict')]).toEqual([['a'], ['a', 'b', 'c']]);
  expect(JSON.stringify(await api.get(`/sessions/${key}/report`))).toContain('"reason":"Known."');
  expect((await api.get('/audit')).mutes).toMatchObject([{ id, findings: 2, sessions: 1 }]);
  expect(await (await api.request('/api/v1/audit/report')).text()).toContain('Known.');

  api.clock.now += 30 * DAY;
  await api.services.indexer.applyChanges();
  expect([await api.ids('severity:none'), (await api.get('/audit')).mutes]).toEqual([[], []]);
  expect((await api.get('/mutes')).items).toMatchObject([{ id, isInForce: false, findings: 0 }]);
});

it('leaves a critical finding to an admin, and logs the change', async () => {
  const api = await open();
  const mute = { ...MUTE, code: 'executed_after_deny' };
  const post = (json) =>
    asTenants(
      api.services,
      ['default'],
      ['read', 'mute'],
    )('/api/v1/mutes', {
      ...{ method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(json) },
    });
  expect((await post({ ...mute, coversCritical: true })).status).toBe(403);
  expect((await post(mute)).status).toBe(200);
  await api.services.indexer.applyChanges();
  expect(await api.ids('severity:critical')).toEqual(['c']);
  expect(await api.get(`/mutes/preview?tenant=default&code=${mute.code}`)).toMatchObject({ findings: 0, critical: 1 });

  await api.send('POST', '/mutes', { ...mute, coversCritical: true });
  await api.services.indexer.applyChanges();
  expect(await api.ids('severity:critical')).toEqual([]);
  const detail = expect.stringMatching(/executed_after_deny, critical findings too, for 30 days/);
  expect((await api.get('/access-log')).items).toContainEqual(expect.objectContaining({ action: 'change', detail }));
});

it('offers no more than the session for a step that only the agent recorded', async () => {
  const api = await open();
  const attributes = { 'gen_ai.tool.name': 'pay', 'acs.exit_status': 'success', 'acs.request_id_ref': 'gone' };
  await api.importLines([
    otlpBatch([span({ service: 'my-agent', name: 'gen_ai.tool.result', session: 'a', request: 'r3', attributes })]),
  ]);
  const [{ key }] = await api.search('session:a');
  const { items } = await api.get(`/sessions/${key}/findings`);
  const { code, stepId } = items.flatMap(({ findings }) => findings).find((each) => each.code === 'orphan_result');
  const draft = await api.get(`/sessions/${key}/mute-draft?code=${code}&step=${stepId}`);
  expect(draft).toMatchObject({ step: '', session: 'session:a', isAgentOnly: true });
});

it('can be tried on the demo', async () => {
  const api = await analystConsole();
  expect(await api.send('POST', '/mutes', { ...MUTE, tenant: 'demo' })).toMatchObject({ code: MUTE.code });
});

it.each([
  [{ days: 366 }, /^days: /],
  [{ reason: ' ' }, /^reason: /],
  [{ code: 'typo' }, /^code: /],
  [{ step: 'status:new' }, /^step: /],
])('refuses %j', async (keys, message) => {
  const api = await analystConsole();
  expect((await api.send('POST', '/mutes', { ...MUTE, ...keys })).error.message).toMatch(message);
});
