import { failureEvent, ocsfDecision, otlpLines } from '@acs/simulator';
import { expect, test } from 'vitest';
import { call, openSessions } from '../../../testing/open-session.ts';

async function accounts(spans, ...lines) {
  const { get, steps } = await (await openSessions([...otlpLines(spans), ...lines]))();
  const reply = await get(`/steps/${steps[0].id}/accounts`);
  const cells = (row) => row.cells.map(({ items }) => items.map(({ value }) => value).join());
  return { ...reply, told: reply.rows.map((row) => [row.agreement, row.label, ...cells(row)]) };
}

const agent = (options) => call({ service: 'agent', ...options });

test('differences come first, and silence is not one', async () => {
  const policy = (version) => ({ policies: [{ id: 'egress', version }] });
  const { columns, told } = await accounts(
    [agent({ verdict: 'allow' }), call({ verdict: 'deny', decision: policy('1') })],
    ocsfDecision({ session: 's', request: 'r', tool: 'email.send', verdict: 'deny', ...policy('2') }),
  );
  expect(columns.map(({ column }) => column)).toEqual(['agent', 'guardian', 'ocsf']);
  expect(told).toEqual([
    ['differs', 'Verdict', 'allow', 'deny', 'deny'],
    ['differs', 'Versions', '', '1', '2'],
    ['partial', 'Kind', 'toolCallRequest', 'toolCallRequest', ''],
    ['partial', 'Policies', '', 'egress', 'egress'],
    ['agrees', 'Tool', 'email.send', 'email.send', 'email.send'],
  ]);
});

test('a defer and its resolution do not conflict, while two failure classes do', async () => {
  expect((await accounts([agent({ verdict: 'defer' }), call({ verdict: 'deny' })])).told[0]).toEqual([
    'agrees',
    'Verdict',
    'defer',
    'deny',
  ]);
  const failing = (name, by) => ({ events: [failureEvent({ class: name, posture: 'fail_open' }, by)] });
  const { told } = await accounts([
    agent(failing('unreachable', 'observed_agent')),
    call(failing('timeout', 'guardian')),
  ]);
  expect(told[0]).toEqual(['differs', 'Failure', 'unreachable', 'timeout']);
});

test.each([
  [5000, -5000],
  [9999, null],
  [10_002, null],
  [10_105, 100],
])('a Guardian span at %d ms against an agent span from 10,000 to 10,005 has the skew %s', async (at, skewMs) => {
  const reply = await accounts([agent({ at: 10_000 }), call({ at })]);
  expect(reply.skewMs).toBe(skewMs);
  expect(reply.columns.map((column) => column.startTimeUnixNano)).toEqual(['10000000000', `${at}000000`]);
});

test("a flood of records hides neither another party's account nor a difference among the unread", async () => {
  const flood = Array.from({ length: 500 }, (_, n) => call({ at: n + 1, verdict: 'allow' }));
  const last = call({ at: 900, attributes: { 'gen_ai.tool.name': 'other' } });
  const { columns, told } = await accounts([...flood, last, agent({ verdict: 'allow' })]);
  expect(columns).toMatchObject([
    { column: 'agent', records: 1, read: 1 },
    { column: 'guardian', records: 501, read: 20 },
  ]);
  expect(told[0].slice(0, 2)).toEqual(['differs', 'Tool']);
});
