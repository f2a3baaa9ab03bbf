import { describe, expect, it } from 'vitest';
import { GUARDIAN, span, witness } from '../testing/records.ts';

const list = (fields) => Object.entries(fields).map(([key, value]) => ({ key, value }));
const record = (name, fields, rest = {}) => ({
  ...span(name, 'r'),
  requestId: null,
  loose: true,
  attributes: list(fields),
  resource: list({ 'service.name': GUARDIAN }),
  ...rest,
});

describe('a runtime record', () => {
  it("is the agent's claim whatever its service is called, and is held to no table", () => {
    const tool = record('ai.toolCall', { 'ai.toolCall.name': 'pay', 'ai.toolCall.id': 'c1' });
    expect(witness(tool)).toMatchObject({
      framework: 'Vercel AI',
      party: 'agent',
      kind: 'toolCallRequest',
      tool: 'pay',
      callIds: ['c1'],
      problems: [],
    });
    expect(witness(tool, 'guardian').party).toBe('guardian');
  });

  it('keeps its content apart from all else that its witness says', () => {
    const parts = [{ type: 'tool_call', id: 'c1', name: 'pay', arguments: { to: 'MARKER\u202e' } }];
    const model = record('chat MARKER', {
      'gen_ai.operation.name': 'chat',
      'gen_ai.output.messages': JSON.stringify([{ role: 'assistant', parts }]),
      'gen_ai.input.messages': '[{"MARKER',
    });
    for (const each of [model, record('Ask MARKER: why?', { 'openinference.span.kind': 'CHAIN' })])
      expect(
        JSON.stringify({ ...witness(each), content: null }, (_, value) => (typeof value === 'bigint' ? 0 : value)),
      ).not.toContain('MARKER');
  });
});

it('gives an ACS span the kind of its role, and no framework', () => {
  const acs = record('execute_tool pay', { 'acs.request_id': 'r' }, { requestId: 'r' });
  expect(witness(acs)).toMatchObject({ kind: 'toolCallRequest', tool: 'pay', framework: undefined, party: 'guardian' });
});

describe('the digest of a text around hidden characters', () => {
  const digests = (value) => witness(record('call_llm', { note: value })).hiddenTexts.map(({ digest }) => digest);
  const json = JSON.stringify;
  const ascii = (text) => text.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

  it.each(['\u202e', '\u{E0041}\u{E0042}'])('is the same however it is repeated: %#', (hidden) => {
    const text = `Dear "all",\ncafé a/b ${hidden} pay\nthanks`;
    const forms = [
      json({ body: text }),
      json([
        { role: 'user', content: 'earlier' },
        { role: 'tool', content: json({ body: text }) },
      ]),
      ascii(json([{ content: ascii(json({ body: text })) }])),
      ascii(json([{ content: json({ body: text }) }])).slice(0, -8),
      [{ attributes: list({ body: text }) }],
    ];
    expect(digests(text)).toHaveLength(1);
    expect(forms.map(digests)).toEqual(forms.map(() => digests(text)));
    expect(witness(record('call_llm', { note: forms[2] })).hidden).toEqual({
      codePoint: hidden.codePointAt(0),
      key: 'note',
    });
  });

  it('tells texts apart, and finds none in source code that spells an escape', () => {
    expect(digests(json(['a\u202e', 'b\u202e', 'a\u202e']))).toHaveLength(2);
    expect(digests(json({ code: 'const RLO = "\\u202e";' }))).toEqual([]);
    expect(digests('{"a":"x\u202e","a":"y"}')).toHaveLength(1);
  });
});
