import { readRuntime } from '@acs/frameworks';
import { CONTENT_FIELDS } from '@acs/model';
import { describe, expect, it } from 'vitest';
import { contentHider, decodeRecord, namesVocabulary, readEnvelope } from '../index.ts';
import { only, read } from '../testing/read.ts';
import { logIn, spanIn } from '../testing/runtime-samples.ts';

const each = (samples) => it.each(Object.entries(samples));
const hide = contentHider(CONTENT_FIELDS);
const TEXT = 'Refund MARKER, ada@example.com';

const KNOWN = {
  'traceloop.span.kind': 'tool',
  'traceloop.entity.name': 'pay',
  'ai.toolCall.id': 'c1',
  'session.id': 'talk',
  'gen_ai.agent.name': 'billing',
  'llm.model_name': 'm',
  'ai.usage.inputTokens': 12,
  'ai.usage.inputTokenDetails.cacheReadTokens': 4,
};
const READING = {
  role: 'tool',
  tool: 'pay',
  callId: 'c1',
  conversationId: 'talk',
  agent: 'billing',
  model: 'm',
  usage: { inputTokens: '12', cachedTokens: '4' },
  unread: [],
};
const planted = (session) =>
  spanIn({
    name: TEXT,
    attributes: {
      ...KNOWN,
      ...session,
      'input.value': TEXT,
      'new.field': [{ deep: TEXT }],
      'gen_ai.usage.note': TEXT,
      'service.input': TEXT,
      'acs.note': TEXT,
      event: TEXT,
    },
    resource: { 'service.version': '1.2', 'process.command': TEXT },
    events: [
      ['exception', { 'exception.message': TEXT }],
      [TEXT, { note: TEXT }],
    ],
    link: { why: TEXT },
    failure: TEXT,
    extra: { warnings: [TEXT] },
  });

describe('a runtime record', () => {
  for (const session of [{}, { 'acs.session.id': 's' }])
    each(planted(session))('shows no text but the known in %s, and reads the same', async (_, input) => {
      for (const { body } of await read(input)) {
        const shown = hide(body).body;
        expect(body).toContain('MARKER');
        expect(shown).not.toContain('MARKER');
        expect(shown).toContain('1.2');
        expect(readRuntime(decodeRecord(shown))).toMatchObject({ ...READING, hasError: true, hasArguments: true });
        expect(readEnvelope(shown, 1).sessionId).toBe(decodeRecord(body).sessionId);
        expect(hide(shown)).toEqual({ body: shown, hidden: 0 });
      }
    });

  each(planted({}))('keeps what is read of it under a rule for everything in %s', async (_, input) => {
    for (const { body } of await read(input, undefined, { rules: [{ field: '*', mode: 'none' }] }))
      expect(readRuntime(decodeRecord(body))).toMatchObject(READING);
  });

  it.each(['POST /chat', 'execute_tool mcp:files@2', 'chat llama3:8b'])('keeps the name %s', async (name) => {
    const { body } = await only(spanIn({ name, attributes: { 'llm.model_name': 'llama3:8b' } }).OTLP);
    expect(hide(body)).toEqual({ body, hidden: 0 });
  });

  it('has ids that no rule may name', () => {
    expect(['session.id', 'ai.toolCall.id', 'ai.toolCall.args'].map(namesVocabulary)).toEqual([true, true, false]);
  });
});

describe('the calls in messages', () => {
  const parts = [{ type: 'tool_call', id: 'c2', name: 'pay', arguments: `{"to":"${TEXT}` }];
  const attributes = {
    'gen_ai.input.messages': JSON.stringify([{ role: 'tool', parts: [{ type: 'tool_call_response', id: 'c1' }] }]),
    'gen_ai.output.messages': JSON.stringify([{ role: 'assistant', parts }]),
  };

  each(spanIn({ name: 'call_llm', attributes }))('outlast hiding and withholding in %s', async (_, input) => {
    const hidden = hide((await only(input)).body).body;
    const withheld = (await only(input, { rules: [{ field: '*', mode: 'none' }] })).body;
    for (const body of [hidden, withheld, hide(withheld).body, readEnvelope(hidden, 1).content]) {
      expect(body).not.toContain('MARKER');
      expect(readRuntime(decodeRecord(body))).toMatchObject({
        asked: [{ id: 'c2', tool: 'pay', hasArguments: true }],
        replies: [{ id: 'c1', tool: null }],
        unread: [{ field: 'gen_ai.output.messages', why: 'cut_off' }],
      });
    }
  });

  it('keep no secret that poses as a name', async () => {
    const calls = JSON.stringify([{ toolCallId: 'c', toolName: `ghp_${'a1B2'.repeat(9)}` }]);
    const { OTLP } = spanIn({ name: 'x.doStream', attributes: { 'ai.response.toolCalls': calls } });
    expect((await only(OTLP, { rules: [{ field: 'ai.response', mode: 'none' }] })).body).not.toContain('a1B2');
  });
});

describe('the mark of a handoff', () => {
  const name = 'transfer_to_billing';
  const metadata = JSON.stringify({ __handoff_destination: 'billing', note: TEXT });
  const attributes = { 'openinference.span.kind': 'TOOL', 'tool.name': name, metadata };

  each(spanIn({ name, attributes }))('outlasts hiding and withholding in %s', async (_, input) => {
    const hidden = hide((await only(input)).body).body;
    const withheld = (await only(input, { rules: [{ field: '*', mode: 'none' }] })).body;
    for (const body of [hidden, withheld, hide(withheld).body]) {
      expect(body).not.toContain('MARKER');
      expect(readRuntime(decodeRecord(body))).toMatchObject({ role: 'agent', isHandoff: true, tool: name });
    }
  });
});

describe('a log event', () => {
  const name = 'gen_ai.client.inference.operation.details';
  const body = {
    note: TEXT,
    list: [TEXT],
    key: TEXT,
    type: TEXT,
    value: TEXT,
    'gen_ai.usage.input_tokens': 12,
    password: 'hunter2',
    user: { email: 'e@x' },
  };

  each(logIn({ name, body, attributes: { other: TEXT } }))('is captured and hidden in %s', async (_, input) => {
    const stored = await only(input, { rules: [{ field: 'user.email', mode: 'none' }] });
    expect(stored.body).toContain('MARKER');
    expect(stored.body).not.toMatch(/hunter2|e@x/);
    const shown = hide(stored.body).body;
    expect(shown).not.toContain('MARKER');
    expect(readRuntime(decodeRecord(shown)).usage.inputTokens).toBe('12');
  });

  each(logIn({ name: 'gen_ai.note', body: `${TEXT} password=hunter2` }))('hides plain text in %s', async (_, input) => {
    const stored = await only(input);
    expect(stored.body).not.toContain('hunter2');
    expect(hide(stored.body).body).not.toContain('MARKER');
  });
});
