import { decisionEvent, failureEvent, ocsfDecision, ocsfStep, otlpBatch, otlpLines, span } from '@acs/simulator';
import { sentenceText } from '@acs/text';
import { expect, test } from 'vitest';
import { call, openSessions } from '../../../testing/open-session.ts';

const values = ({ items }) => items.map(({ value }) => value);

test('a late deny that ran is told with its grounds and its result', async () => {
  const decision = { verdict: 'deny', reasoning: 'No.', policies: [{ id: 'egress', rule: 'to' }], cites: ['p1'] };
  const timeout = { class: 'timeout', posture: 'fail_open', timeoutMs: 1500, elapsedMs: 2070 };
  const attributes = { 'acs.request_id_ref': 'r', 'acs.exit_status': 'success' };
  const spans = [
    call({ events: [decisionEvent(decision), failureEvent(timeout, 'guardian')] }),
    call({ name: 'gen_ai.tool.result', request: 'r2', attributes }),
  ];
  const { get, steps } = await (await openSessions([otlpBatch(spans)]))();

  const detail = await get(`/steps/${steps[0].id}`);
  expect(sentenceText(detail.story)).toBe(
    'The Guardian said deny 570 ms after the timeout. The posture was fail-open, and a result reports that the tool ran.',
  );
  expect(detail).toMatchObject({
    enforcement: 'not_enforced',
    exitStatuses: { items: [{ value: 'success' }] },
    decisions: { items: [{ party: 'guardian', reasoning: { value: 'No.' } }] },
    citedIds: { items: [{ value: 'p1' }] },
    policies: { items: [{ id: { value: 'egress' }, version: null, ruleId: { value: 'to' } }] },
  });
  expect((await get(`/steps/${steps[0].id}/links?direction=effects`)).items).toMatchObject([
    { role: 'result', basis: 'recorded', other: { step: { id: steps[1].id } } },
  ]);
  expect(sentenceText((await get(`/steps/${steps[1].id}`)).story)).toContain('for a call that was denied');
});

test('a source that both formats name is listed once, with its id', async () => {
  const attributes = {
    'acs.provenance.origin': ['retrieved', 'user_input'],
    'acs.provenance.source_id': ['mail', 'u'],
  };
  const provenance = [{ id: 'p1', origin: 'retrieved', source: 'mail' }];
  const event = ocsfStep({ session: 's', request: 'r', kind: 'toolCallRequest', style: 'step', provenance });
  const { get, steps } = await (await openSessions([otlpBatch([call({ attributes })]), event]))();
  const { items } = (await get(`/steps/${steps[0].id}`)).provenance;
  expect(items.map((item) => `${item.sourceId.value} ${item.provenanceId?.value}`).sort()).toEqual([
    'mail p1',
    'u undefined',
  ]);
});

test("a verdict that only the agent reports is not put in the Guardian's mouth", async () => {
  const { get, steps } = await (
    await openSessions([otlpBatch([call(), call({ service: 'agent', verdict: 'allow' })])])
  )();
  expect(sentenceText((await get(`/steps/${steps[0].id}`)).story)).toMatch(/^The reported verdict is allow\./);
});

test('witnesses give their own accounts and origins', async () => {
  const lines = [
    otlpBatch([call({ service: 'agent', verdict: 'allow' })]),
    ocsfDecision({ session: 's', request: 'r', tool: 'email.send', verdict: 'deny' }),
  ];
  const { get, steps } = await (await openSessions(lines, 'name=both.jsonl'))();
  const { items } = await get(`/steps/${steps[0].id}/witnesses`);
  expect(items).toMatchObject([
    { party: 'guardian', partyConfigured: false, format: 'ocsf', file: { value: 'both.jsonl' }, line: 2 },
    { party: 'agent', format: 'span', service: { value: 'agent' }, line: 1 },
  ]);
  const verdicts = items.map(({ statements }) => values(statements.find((s) => s.label === 'Verdict').values));
  expect(verdicts).toEqual([['deny'], ['allow']]);
});

test('among 2,000 witnesses and megabyte values, the reply stays small and still holds the deny', async () => {
  const big = 'x'.repeat(1_000_000);
  const crowd = Array.from({ length: 1999 }, (_, n) => call({ at: n + 1, verdict: 'allow' }));
  const policies = Array.from({ length: 300 }, (_, n) => ({ id: n === 0 ? big : `p${n}` }));
  const deny = call({ at: 5000, verdict: 'deny', decision: { reasoning: big, policies } });
  const { get, steps } = await (await openSessions(otlpLines([...crowd, deny])))();

  const detail = await get(`/steps/${steps[0].id}`);
  expect(detail).toMatchObject({ witnessCount: 2000, witnessesRead: 20, policies: { total: 300 } });
  expect(detail.decisions.items[0]).toMatchObject({ verdict: 'deny', reasoning: { omitted: 998_000 } });
  expect(JSON.stringify(detail).length).toBeLessThan(20_000);
  const last = await get(`/steps/${steps[0].id}/witnesses?offset=1995`);
  expect([last.items.length, last.total]).toEqual([5, 2000]);
});

test("a subagent's first step names the step of its parent that spawned it", async () => {
  const spawn = span({
    name: 'acs.subagent',
    session: 's',
    request: 'r',
    attributes: { 'acs.subagent.session_id': 'c' },
  });
  const open = await openSessions([otlpBatch([spawn, call({ session: 'c' })])]);
  const [parent, child] = [await open('s'), await open('c')];
  expect((await child.get(`/steps/${child.steps[0].id}/links?direction=causes`)).items).toMatchObject([
    { role: 'spawns', other: { sessionKey: parent.key, inParent: true, step: { id: parent.steps[0].id } } },
  ]);
  expect((await parent.request(`/steps/${child.steps[0].id}`)).status).toBe(404);
});
