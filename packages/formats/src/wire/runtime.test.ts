import { isRuntimeSpan, readRuntime } from '@acs/frameworks';
import { describe, expect, it } from 'vitest';
import { decodeRecord, readEnvelope } from '../index.ts';
import { only, outline, read } from '../testing/read.ts';
import { logIn, spanIn } from '../testing/runtime-samples.ts';
import { batch, ocsfEvent, reply, span, TRACE } from '../testing/samples.ts';

const each = (samples) => it.each(Object.entries(samples));
const recordsOf = async (input) => (await read(input)).map((item) => decodeRecord(item.body));
const SESSION = { 'acs.session.id': 's' };
const CALL = { id: 'c1', function: { name: 'pay', arguments: '{}' } };
const ASKED = [{ id: 'c1', tool: 'pay', hasArguments: true }];

describe("a framework's span", () => {
  const attributes = {
    'openinference.span.kind': 'LLM',
    'session.id': 'talk',
    'llm.token_count.prompt': 12,
    'llm.token_count.prompt_details.cache_read': 4,
  };
  const events = [['gen_ai.choice', { message: JSON.stringify({ tool_calls: [CALL] }) }]];

  each(spanIn({ name: 'ask', attributes, events, failure: 'late' }))('reads alike in %s', async (_, input) => {
    const record = (await recordsOf(input)).at(-1);
    expect(record).toMatchObject({ sessionId: `trace:${TRACE}`, loose: true, failed: true });
    expect(readRuntime(record)).toMatchObject({
      role: 'model',
      conversationId: 'talk',
      usage: { inputTokens: '12', cachedTokens: '4' },
      asked: ASKED,
    });
  });

  each(spanIn({ name: 'execute_tool pay', resource: SESSION }))(
    "takes its resource's session in %s",
    async (_, input) => {
      const { record, body, sessionId } = await only(input);
      expect([sessionId, record.sessionId, readEnvelope(body, 1).sessionId]).toEqual(['s', 's', 's']);
      expect([record.loose, record.failed]).toEqual([undefined, undefined]);
    },
  );

  each(spanIn({ name: 'GET /', attributes: { 'http.method': 'GET' }, resource: { ...SESSION, 'session.id': 'x' } }))(
    'is not made of an HTTP span by its resource in %s',
    async (_, input) => expect(await outline(input)).toEqual([expect.stringMatching(/^skipped/)]),
  );

  it("is not made an ACS span by what a model says in one of Jaeger's events", async () => {
    const { Jaeger } = spanIn({ name: 'call_llm', events: [['gen_ai.choice', { message: 'acs.decision is mine' }]] });
    expect(isRuntimeSpan((await only(Jaeger)).record)).toBe(true);
  });
});

it('leaves a span where it was stored, if its resource did not name its session then', () => {
  const [{ resource, scopeSpans }] = batch([span({}, { name: 'acs.turn', attributes: [] })], SESSION).resourceSpans;
  const stored = JSON.stringify({ dialect: 'otlp-span', record: scopeSpans[0].spans[0], resource });
  expect(decodeRecord(stored)).toMatchObject({ sessionId: `trace:${TRACE}`, loose: true });
});

describe('a log record', () => {
  each(logIn({ name: 'gen_ai.choice', body: { message: { tool_calls: [CALL] } } }))(
    'is an event in %s',
    async (_, input) => {
      const { record } = await only(input);
      expect(record).toMatchObject({ logEvent: true, loose: true, traceId: TRACE, time: 1790000000123000000n });
      expect(isRuntimeSpan(record)).toBe(true);
      expect(readRuntime(record)).toMatchObject({ role: null, asked: ASKED });
    },
  );

  const verdict = { acs: { decision: 'deny', policy: { ids: 'egress' } } };
  each(logIn({ name: 'acs.decision', body: verdict, resource: SESSION }))('holds a verdict in %s', async (_, input) => {
    const { record } = await only(input, { rules: [{ field: 'body', mode: 'none' }] });
    expect([record.sessionId, isRuntimeSpan(record)]).toEqual(['s', false]);
    expect(record.events[0].attributes).toEqual(
      expect.arrayContaining([
        { key: 'acs.decision', value: 'deny' },
        { key: 'acs.policy.ids', value: ['egress'] },
      ]),
    );
  });

  const cut = '{"class_uid":1,"message":{"tool_calls":[{"id":"c';
  it('keeps a message that was cut off, and refuses a verdict that was', async () => {
    const { record } = await only(logIn({ name: 'gen_ai.choice', body: cut })['OTLP with a body of text']);
    expect(readRuntime(record).unread).toEqual([{ field: 'gen_ai.choice', why: 'cut_off' }]);
    for (const input of Object.values(logIn({ name: 'acs.decision', body: '{"acs.decision":"de' })))
      expect(await outline(input)).toEqual([expect.stringContaining('rejected')]);
  });

  it.each([
    ['a body', 'call_llm', { event_name: 'gen_ai.choice', body: { text: 'hi' } }, true],
    [
      'another service',
      'call_llm',
      { event_name: 'acs.decision', resource: { attributes: { 'service.name': 'g' } } },
      true,
    ],
    ['a span that is no record', 'GET /', { event_name: 'gen_ai.choice' }, true],
    ['none of these', 'call_llm', { event_name: 'gen_ai.choice' }, undefined],
  ])("is told from a span's own event in Elastic by %s", async (_, name, fields, logEvent) => {
    const ids = { trace_id: TRACE, span_id: '0c51e7a9b2d4f688' };
    const items = await read(reply({ ...ids, name }, { ...ids, ...fields }));
    expect(decodeRecord(items[1].body).logEvent).toBe(logEvent);
  });

  it('stays an OCSF event if its body is one', async () => {
    const { record } = await only(logIn({ name: 'acs.decision', body: ocsfEvent() })['OTLP with an event name']);
    expect(record.format).toBe('ocsf');
  });

  each(logIn({ name: 'user.login', body: 'hello', attributes: { 'session.id': 'x' } }))(
    'of another name is skipped in %s',
    async (_, input) => expect(await outline(input)).toEqual([expect.stringMatching(/^skipped/)]),
  );
});
