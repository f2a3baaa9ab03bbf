import { conversation, decisionEvent, otlpBatch, span } from '@acs/simulator';
import { expect, it } from 'vitest';
import { jsonChunks } from '../../../platform/json-text.ts';
import { call, input, result } from '../../../testing/traffic.ts';
import { analyzeInputs } from './analyze-inputs.ts';
import { textReport } from './text-report.ts';

const text = async (lines) => [...textReport(await analyzeInputs([input('a.jsonl', lines)]))].join('');

it('tells an incident, worst session first', async () => {
  expect(
    await text([call('quiet', 'r1', 'allow'), 'broken', call('s', 'r1', 'deny'), result('s', 'r2', 'r1')]),
  ).toMatchSnapshot();
});

it('tells of a tool that skipped the Guardian, and of an agent that has none', async () => {
  const calls = [{ tool: 'read', decision: { verdict: 'allow' } }, { tool: 'mail' }, { tool: 'mail' }];
  const spans = [
    ...conversation({ id: 'half-guarded', turns: [{ calls }] }),
    ...conversation({ id: 'alone', layout: 'openInference', turns: [{ calls: calls.slice(1) }] }),
  ];
  expect(await text([otlpBatch(spans)])).toMatchSnapshot();
});

it('gives token counts as numbers, unless that would round them', async () => {
  const using = (session, tokens) =>
    span({
      name: 'chat',
      session,
      attributes: { 'gen_ai.operation.name': 'chat', 'gen_ai.usage.input_tokens': tokens },
    });
  const { sessions } = await analyzeInputs([input('a', [otlpBatch([using('a', 0), using('b', '9007199254740993')])])]);
  expect(sessions.map(({ cost }) => cost.total.inputTokens)).toEqual([0, '9007199254740993']);
});

it('names the policy, its version and rule, and the reason codes', async () => {
  const policies = [{ id: 'egress', version: '7', rule: 'recipient' }, { rule: 'size' }];
  const events = [decisionEvent({ verdict: 'deny', policies, reasonCodes: ['external'] })];
  expect(await text([otlpBatch([span({ name: 'gen_ai.tool.call', session: 's', request: 'r', events })])])).toContain(
    '    Policy: "egress", version "7", rule "recipient"\n    Policy: unnamed, rule "size"\n    Reason code: "external"\n',
  );
});

it('does not say "no findings" of a file that it could not read', async () => {
  expect(await text(['broken'])).toMatch(/not JSON\.\nNo session was read\.\n$/);
});

it('says how many steps it leaves out', async () => {
  expect(await text(Array.from({ length: 53 }, (_, n) => call('s', `r${n}`, 'deny')))).toContain('and 3 more');
});

it('lets nothing through that a terminal acts on, in either form', async () => {
  const hostile = 'x\u001b[2J\u009b1m\u202e\u200b\u{e0041}\r\nCRITICAL\u0007\ud83d';
  const report = await analyzeInputs([
    input(hostile, ['broken', call(hostile, hostile, 'deny', { 'gen_ai.tool.name': hostile })]),
  ]);
  const json = [...jsonChunks(report, 4)].join('');
  for (const output of [json, [...textReport(report)].join('')]) {
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}]/u);
    expect(output).not.toMatch(/^CRITICAL/m);
  }
  expect(JSON.parse(json)).toEqual(report);
  expect(report.sessions[0].id).toBe(hostile);
});
