import { describe, expect, it } from 'vitest';
import { conversation, otlpLines } from '../index.ts';
import { spansOf } from '../testing/wire.ts';

const played = (options) => spansOf(otlpLines(conversation({ id: 'talk', ...options })));
const allow = { verdict: 'allow' };

describe('conversation', () => {
  it.each(['genAi', 'openInference', 'vercel'])(
    '%s: ends each trace with its root, which alone has the id',
    (layout) => {
      const spans = played({ layout, turns: [{ calls: [{ tool: 'read' }] }, {}] });
      const isRoot = [false, false, false, true, false, true];
      expect(spans.map((span) => span.parentSpanId === undefined)).toEqual(isRoot);
      expect(spans.map((span) => Object.values(span.values).includes('talk'))).toEqual(isRoot);
      expect(new Set(spans.map((span) => span.traceId)).size).toBe(2);
    },
  );

  it('repeats the history in each model call, unless it forgets', () => {
    const lengths = (forgets) =>
      played({ forgets, turns: [{ calls: [{ tool: 'read' }] }, {}] })
        .flatMap((span) => span.values['gen_ai.input.messages'] ?? [])
        .map((json) => JSON.parse(json).length);
    expect([lengths(false), lengths(true)]).toEqual([
      [1, 3, 5],
      [1, 3, 1],
    ]);
  });

  it('puts the Guardian under the tools that ask it, and ends a denied one in an error', () => {
    const calls = [{ tool: 'a', decision: allow }, { tool: 'b', decision: { verdict: 'deny' } }, { tool: 'c' }];
    const spans = played({ session: 's', turns: [{ calls }] });
    const tools = spans.filter((span) => span.name.startsWith('execute_tool'));
    const under = (tool) => spans.filter((span) => span.parentSpanId === tool.spanId);
    expect(tools.map((tool) => under(tool).map((span) => `${span.session} ${span.name} ${span.verdict}`))).toEqual([
      ['s gen_ai.tool.call allow', 's gen_ai.tool.result allow'],
      ['s gen_ai.tool.call deny'],
      [],
    ]);
    expect(tools.map((tool) => tool.status?.code)).toEqual([undefined, 2, undefined]);
  });

  it('overlaps parallel calls, and gives every span an id of its own', () => {
    const use = { tool: 'a', decision: allow };
    const spans = played({ noise: true, turns: [{ calls: [[use, use]] }] });
    const [first, second] = spans.filter((span) => span.name === 'execute_tool a');
    expect(second.start).toBeLessThan(first.end);
    expect(new Set(spans.map((span) => span.spanId)).size).toBe(13);
  });
});
