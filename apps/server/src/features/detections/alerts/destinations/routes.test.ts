import { describe, expect, it } from 'vitest';
import { asTenants } from '../../../../testing/as-tenants.ts';
import { testConsole } from '../../../../testing/test-console.ts';
import { OTHER_ALERTS } from '../senders/testing/alerts.ts';
import { receiver, SECRET } from '../senders/testing/receiver.ts';

async function world() {
  const hook = await receiver();
  const keys = { type: 'webhook', url: `${hook.url}/PRIVATE`, secret: SECRET, headers: { 'x-key': 'PRIVATE' } };
  const alerts = [
    { ...keys, name: 'all' },
    { ...keys, name: 'ours', tenants: ['emea'], when: 'severity:>=high', settle: '0s' },
    { ...keys, name: 'theirs', tenants: ['apac'] },
  ];
  const api = await testConsole({ settings: { alerts } });
  await api.services.alerts.takeOver();
  return { ...api, hook, asOurAdmin: asTenants(api.services, ['emea'], ['read', 'admin']) };
}

describe('the destinations', () => {
  it('show their backlog and fault, with no address or secret, and no counts of other tenants', async () => {
    const { services, json, hook, asOurAdmin } = await world();
    hook.answer = (reply) => reply.writeHead(500).end('PRIVATE');
    await services.alerts.raise(OTHER_ALERTS[0]);
    await services.alerts.advance();
    const lastFault = { text: expect.stringContaining('HTTP 500') };
    expect((await (await asOurAdmin('/api/v1/alerts')).json()).destinations).toMatchObject([
      { name: 'all', state: 'failing', own: null },
      { name: 'ours', state: 'failing', own: { when: 'severity:>=high', settleMs: 0, backlog: 1, lastFault } },
    ]);
    const whole = await json('/api/v1/alerts');
    expect(whole.destinations.map(({ own }) => own.backlog)).toEqual([1, 1, 0]);
    expect(JSON.stringify(whole)).not.toMatch(/PRIVATE|127\.0|AQEB/);
  });

  it('take a test, whose result is in the reply and the access log', async () => {
    const { json, hook } = await world();
    const test = () => json('/api/v1/alerts/ours/test', { method: 'POST' });
    expect(await test()).toMatchObject({ isDelivered: true, fault: null });
    expect(hook.requests[0].json).toMatchObject({ severity: 'Informational', finding_info: { title: 'Test alert' } });
    hook.answer = (reply) => reply.writeHead(404).end();
    expect(await test()).toMatchObject({ isDelivered: false, fault: 'The receiver answered HTTP 404. Check `url`.' });
    const log = JSON.stringify(await json('/api/v1/access-log'));
    expect(log).toContain('Sent a test to the destination ours. It was delivered.');
    expect(log).toContain('It was not delivered. The receiver answered HTTP 404.');
  });

  it('take none from an admin who lacks one of their tenants', async () => {
    const { hook, asOurAdmin } = await world();
    const statusOf = async (name) => (await asOurAdmin(`/api/v1/alerts/${name}/test`, { method: 'POST' })).status;
    expect([await statusOf('all'), await statusOf('theirs'), hook.requests]).toEqual([403, 404, []]);
  });
});
