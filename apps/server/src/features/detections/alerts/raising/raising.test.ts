import { decisionEvent, otlpBatch, span } from '@acs/simulator';
import { openSqliteStore, sessionKey } from '@acs/store';
import { describe, expect, it, vi } from 'vitest';
import { MUTE } from '../../../../engine/rules/kept-mutes.ts';
import { keepFileRules } from '../../../../engine/rules/kept-rules.ts';
import { collection } from '../../../../engine/work/collection.ts';
import { guarded, root, toolRun } from '../../../../testing/loose-spans.ts';
import { call, result, spawn } from '../../../../testing/traffic.ts';
import { applyRetention } from '../../../upkeep/retention.ts';
import { alertingConsole, gist } from '../testing/alerting-console.ts';

const DAY = 86_400_000;
const by = { id: 'tester', name: 'Tester' };
const ORPHAN = [result('s', 'r2', 'r1')];
const ITS_CALL = [call('s', 'r1', 'allow')];
const feedOf = async (api) => (await api.json('/api/v1/findings?limit=1000')).items.map(gist);
const keptKinds = (api) => api.store.usedKinds('default', ['alert-ledger']);

/** The same request, from another Guardian. A deny stands over an ask. */
const verdictOf = (service, verdict) =>
  otlpBatch([
    span({ service, name: 'gen_ai.tool.call', session: 's', request: 'r1', events: [decisionEvent({ verdict })] }),
  ]);

describe('a finding', () => {
  it("is sent once it has stood for each destination's time, and closed where it was sent", async () => {
    const api = await alertingConsole([{ name: 'soc' }, { name: 'slow', settle: '5m' }]);
    await api.importLines(ORPHAN);
    await api.pass(29);
    expect(api.receiver.tries).toEqual([]);
    await api.pass(1);
    await api.arrive([call('s', 'other', 'allow')]);
    await api.arrive(ITS_CALL);
    await api.pass(600);
    expect(api.heard()).toEqual(['Create orphan_result medium', 'Close orphan_result medium']);
    expect(api.delivered()[1].body.message).toBe('Later evidence has cleared this finding.');
    expect([new Set(api.uids()).size, api.heard('slow'), await keptKinds(api)]).toEqual([1, [], []]);
    expect((await api.json('/api/v1/findings')).items).toEqual(api.delivered().map(({ body }) => body));
  });

  it('is not sent if what clears it has arrived, even unanalysed', async () => {
    const api = await alertingConsole();
    await api.importLines(ORPHAN);
    await api.pass(29);
    await api.store.touch('default', ['s']);
    api.clock.now += 5000;
    await api.services.alerts.advance();
    await api.arrive(ITS_CALL);
    expect([api.receiver.tries, await feedOf(api)]).toEqual([[], []]);
  });

  it('is sent though its session could not be analysed, or read, at first', async () => {
    const api = await alertingConsole();
    await api.arrive([call('s', 'r0', 'ask')]);
    vi.spyOn(api.store, 'writeIndex').mockRejectedValueOnce(new Error('out of memory'));
    await api.arrive([call('s', 'r1', 'deny')]);
    await api.arrive([call('s', 'r2', 'allow')]);
    expect(api.heard()).toEqual(['Create policy_verdict medium', 'Create policy_verdict high']);

    await api.importLines([call('t', 'r1', 'deny')]);
    const readParts = vi.spyOn(api.store, 'readParts').mockRejectedValue(new Error('out of memory'));
    await api.services.alerts.advance();
    readParts.mockRestore();
    await api.pass(60, 30);
    expect(api.heard()).toHaveLength(3);
  });

  it('that gets worse is an Update under a new id, or a Create where it only now is wanted', async () => {
    const api = await alertingConsole([
      { name: 'soc', when: 'finding:policy_verdict' },
      { name: 'high', when: 'severity:>=high finding:policy_verdict' },
    ]);
    await api.arrive([verdictOf('one', 'ask')]);
    await api.arrive([verdictOf('one', 'deny').replace(/"spanId":"./, '"spanId":"0')]);
    expect(api.heard()).toEqual(['Create policy_verdict medium', 'Update policy_verdict high']);
    expect(api.heard('high')).toEqual(['Create policy_verdict high']);
    expect(new Set([...api.uids(), ...api.uids('high')]).size).toBe(1);
    expect(new Set(api.receiver.tries.map(({ id }) => id)).size).toBe(3);
  });

  it("meets `when` by its own code and severity and its step's terms, within the tenants", async () => {
    const api = await alertingConsole([
      { name: 'soc', when: 'tool:email.* severity:high' },
      { name: 'other', when: 'tool:shell' },
      { name: 'emea', tenants: ['emea'], when: '-finding:executed_after_deny' },
    ]);
    const lines = [call('s', 'r1', 'deny'), result('s', 'r2', 'r1')];
    await api.arrive(lines);
    expect([api.heard(), api.heard('emea')]).toEqual([['Create policy_verdict high'], []]);
    await api.arrive(lines, 'tenant=emea');
    expect([api.heard('emea'), api.heard('other')]).toEqual([['Create policy_verdict high'], []]);
    expect(new Set(api.uids()).size).toBe(2);
  });

  it('keeps its uid while its session is absorbed and its step changes id', async () => {
    const api = await alertingConsole();
    await api.arrive([toolRun({ trace: 1, id: 2, parent: 1 }, 'mail\u202e')]);
    await api.arrive([root({ trace: 1, id: 1, conversation: 'c' })]);
    await api.arrive([guarded({ trace: 1, id: 3, parent: 2, session: 's', tool: 'mail\u202e' })]);
    await api.pass(5, 60);
    expect((await api.json('/api/v1/sessions')).items).toMatchObject([{ id: 's', findingCount: 1 }]);
    expect(api.heard()).toEqual(['Create hidden_characters medium']);
    const ledgers = await api.store.listWork('all', 'alert-ledger', { limit: 9 });
    expect(ledgers).toMatchObject([{ id: sessionKey('default', 's'), value: { findings: [{ uid: api.uids()[0] }] } }]);
  });

  it('is one of at most a thousand alike in its session, and the last says so', async () => {
    const api = await alertingConsole([]);
    await api.arrive(Array.from({ length: 1003 }, (_, n) => call('s', `r${n}`, 'deny')));
    const { items, nextCursor } = await api.json('/api/v1/findings?limit=1000');
    expect(items.filter(({ message }) => message.includes('further ones raise none'))).toEqual([items[999]]);
    await api.arrive([call('s', 'more', 'deny'), call('s', 'asked', 'ask')]);
    expect((await api.json(`/api/v1/findings?after=${nextCursor}`)).items.map(gist)).toEqual([
      'Create policy_verdict medium',
    ]);
  });
});

describe('nothing is sent', () => {
  it('for the demo, or for records from before the destination was first configured', async () => {
    const earlier = await alertingConsole([]);
    await earlier.importLines([call('old', 'r1', 'deny')]);
    const first = await alertingConsole([{ name: 'soc' }], { earlier });
    const origin = { source: 'demo', file: null, party: null };
    const records = [];
    for await (const block of first.store.readEvidence('all', sessionKey('default', 'old')))
      records.push(...block.map((each) => ({ ...each, sessionId: 'old', identity: each.sha256 })));
    await first.store.append({ tenant: 'demo', origin, receivedAt: first.clock.now, records });
    await first.importLines([call('old', 'r2', 'ask')]);
    // Nothing has looked yet, as after an import with no server running.
    const api = await alertingConsole([{ name: 'soc' }], { earlier });
    await api.pass(30);
    expect(await api.store.countSessions(['demo'])).toBe(1);
    expect(api.heard()).toEqual(['Create policy_verdict medium']);
    expect(await feedOf(api)).toEqual(['Create policy_verdict high', 'Create policy_verdict medium']);
  });

  const BYPASS = [guarded({ trace: 1, id: 4, session: 's' }), toolRun({ trace: 1, id: 5, session: 's' })];
  const UNGUARDED = { runtime: { unguarded: ['mail'] } };
  const more = (id) => [guarded({ trace: 1, id, session: 's' })];

  it('for a finding that a rebuild adds, then or when its session grows, and no analysis is read for it', async () => {
    const earlier = await alertingConsole(undefined, { settings: UNGUARDED });
    await earlier.arrive([...BYPASS, call('denied', 'r1', 'deny')]);
    const api = await alertingConsole(undefined, { earlier });
    const readParts = vi.spyOn(api.store, 'readParts');
    await api.pass(60);
    expect(readParts).not.toHaveBeenCalled();
    await api.arrive(more(9));
    expect((await api.json('/api/v1/sessions?q=finding:ran_without_guardian')).total).toBe(1);
    expect(api.heard()).toEqual(['Create policy_verdict high']);
  });

  it('for the old findings of a session that goes on after a rebuild, only for those that this brings', async () => {
    const earlier = await alertingConsole(undefined, { settings: UNGUARDED });
    const undecided = otlpBatch([span({ name: 'gen_ai.tool.call', session: 'u', request: 'r1' })]);
    await earlier.arrive([...BYPASS, undecided, call('denied', 'r1', 'deny')]);
    const api = await alertingConsole(undefined, { earlier });
    await api.pass(60);
    await api.arrive([...more(9), call('u', 'r2', 'allow')]);
    expect(api.heard()).toEqual(['Create policy_verdict high', 'Create undecided_action medium']);
  });

  it('for a finding that a rebuild drops, though evidence still closes another', async () => {
    const earlier = await alertingConsole();
    await earlier.arrive([...BYPASS, ...ORPHAN]);
    const raised = earlier.heard();
    expect(raised).toEqual([expect.stringContaining('ran_without_guardian'), 'Create orphan_result medium']);
    const api = await alertingConsole(undefined, { earlier, settings: UNGUARDED });
    await api.pass(60);
    await api.arrive(ITS_CALL);
    expect(api.heard()).toEqual([...raised, 'Close orphan_result medium']);
  });

  it('for a muted finding, during the mute or after it', async () => {
    const api = await alertingConsole();
    await api.arrive([call('s', 'sent', 'deny')]);
    const mute = { id: 'm', code: 'policy_verdict', reason: 'Known', author: by, coversCritical: false };
    const times = { createdAt: api.clock.now, endsAt: api.clock.now + DAY };
    await collection(api.store, MUTE).put({ tenant: 'default', id: 'm' }, { ...mute, ...times }, null);
    await api.arrive([call('s', 'muted', 'deny'), call('t', 'muted', 'deny')]);
    await api.pass(DAY / 1000);
    await api.arrive([call('s', 'later', 'ask'), call('t', 'later', 'allow')]);
    expect((await api.json('/api/v1/sessions?q=severity:high')).total).toBe(2);
    expect(api.heard()).toEqual(['Create policy_verdict high', 'Create policy_verdict medium']);
  });

  it('for what retention removes, and what was kept of that goes too', async () => {
    const api = await alertingConsole();
    await api.arrive([...BYPASS, call('s', 'r1', 'deny')]);
    const raised = api.heard();
    await api.pass(DAY / 500);
    await applyRetention(api.services, { runtimeMaxAgeMs: DAY, promotedBytes: 1, by });
    await api.arrive([call('s', 'r3', 'allow')]);
    expect((await api.json('/api/v1/sessions?q=finding:ran_without_guardian')).total).toBe(0);
    expect([raised.length, await feedOf(api)]).toEqual([2, ['Create policy_verdict high']]);
    await api.pass(DAY / 500);
    await applyRetention(api.services, { maxAgeMs: DAY, by });
    await api.pass(60);
    expect([api.heard(), await feedOf(api), await keptKinds(api)]).toEqual([raised, [], []]);
    expect(JSON.stringify(await api.store.listWork('all', 'alert-page', { limit: 9 }))).not.toContain('email.send');
  });
});

describe("a rule's finding", () => {
  const MAIL = { id: 'mail', title: 'Mail', severity: 'high', step: 'tool:email.send', tags: ['owasp.asi01'] };
  async function save(api, ...rules) {
    api.clock.now += 1000;
    await keepFileRules(
      api.store,
      rules.map((rule) => ({ file: 'rules.yaml', rule })),
      api.clock.now,
    );
    await api.pass(60);
  }
  const tool = (session, request, name, at) =>
    otlpBatch([
      span({
        name: 'gen_ai.tool.call',
        session,
        request,
        at,
        attributes: { 'gen_ai.tool.name': name },
        events: [decisionEvent({ verdict: 'allow' })],
      }),
    ]);
  const T = 1_790_000_000_000;

  it('is sent for new records only, and changing or removing the rule sends nothing', async () => {
    const api = await alertingConsole();
    await api.arrive([call('s', 'old', 'allow')]);
    await save(api, MAIL);
    await api.arrive([call('s', 'new', 'allow')]);
    await save(api, { ...MAIL, severity: 'critical' });
    await api.arrive([tool('s', 'a', 'read', T)]);
    await save(api, { ...MAIL, step: 'tool:none' });
    await api.arrive([tool('s', 'b', 'read', T)]);
    await save(api);
    expect(api.heard()).toEqual(['Create custom.mail high']);
    expect(api.delivered()[0].body.metadata.labels).toEqual(['owasp.asi01']);
  });

  it('is sent if the rule is saved again while it settles, and not if the rule is removed', async () => {
    const api = await alertingConsole([{ name: 'soc', settle: '90s' }]);
    await save(api, MAIL, { ...MAIL, id: 'gone' });
    await api.arrive([call('s', 'r', 'allow')]);
    await save(api, { ...MAIL, step: 'tool:email.*' });
    expect(api.heard()).toEqual(['Create custom.mail high']);
  });

  it('is sent if the rule is reworded before a server has seen the finding', async () => {
    const api = await alertingConsole();
    await api.arrive([call('old', 'r', 'allow')]);
    await save(api, MAIL);
    await api.importLines([call('s', 'r', 'allow')]);
    await save(api, { ...MAIL, title: 'Mail sent', severity: 'critical' });
    expect(api.heard()).toEqual(['Create custom.mail critical']);
  });

  it('is closed by evidence after the rule was reworded', async () => {
    const api = await alertingConsole();
    await save(api, { ...MAIL, notAfter: 'tool:approve' });
    await api.arrive([tool('s', 'mail', 'email.send', T + 9000)]);
    await save(api, { ...MAIL, notAfter: 'tool:approve', description: 'Ask first.' });
    await api.arrive([tool('s', 'yes', 'approve', T)]);
    expect(api.heard()).toEqual(['Create custom.mail high', 'Close custom.mail high']);
  });

  it("is raised and cleared by a relative's new records", async () => {
    const api = await alertingConsole();
    await api.arrive([spawn('parent', 'child', T + 5000), tool('child', 'mail', 'email.send', T + 9000)]);
    await save(api, { ...MAIL, after: 'tool:web.fetch', notAfter: 'tool:approve' });
    await api.arrive([tool('parent', 'fetch', 'web.fetch', T)]);
    expect(api.heard()).toEqual(['Create custom.mail high']);
    await api.arrive([tool('parent', 'yes', 'approve', T + 1000)]);
    expect(api.heard()).toEqual(['Create custom.mail high', 'Close custom.mail high']);
  });
});

it('raises each finding once, whichever write a crash follows', async () => {
  for (let writes = 0, hasCrashed = true; hasCrashed; writes++) {
    let left = Number.POSITIVE_INFINITY;
    const openStore = async (directory) => {
      const store = await openSqliteStore(directory);
      const failing =
        (name) =>
        async (...given) =>
          left-- > 0 ? store[name](...given) : Promise.reject(new Error('killed'));
      return { ...store, putWork: failing('putWork'), changeWorks: failing('changeWorks') };
    };
    const earlier = await alertingConsole([], { openStore });
    await earlier.importLines([call('s', 'r1', 'deny'), call('t', 'r1', 'ask')]);
    await earlier.services.indexer.applyChanges();
    left = writes;
    hasCrashed = await earlier.pass(30).then(
      () => false,
      () => true,
    );
    const api = await alertingConsole([], { earlier });
    await api.pass(30);
    expect(await feedOf(api)).toEqual(
      expect.arrayContaining(['Create policy_verdict high', 'Create policy_verdict medium']),
    );
    expect(await feedOf(api)).toHaveLength(2);
    expect(hasCrashed || writes > 6).toBe(true);
  }
});

it('reads only the revision of a store where nothing happens', async () => {
  const api = await alertingConsole([]);
  await api.arrive(ORPHAN);
  await api.services.alerts.advance();
  const spies = ['indexStamp', 'listKeys', 'listWork', 'putWork', 'changeWorks'].map((name) =>
    vi.spyOn(api.store, name),
  );
  await api.services.alerts.advance();
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});
