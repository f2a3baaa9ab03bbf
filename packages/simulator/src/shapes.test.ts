import { describe, expect, it } from 'vitest';
import { deepChain, denseLinks, longSession, manySubagents, mutualSubagents } from './index.ts';
import { spansOf } from './testing/wire.ts';

describe('extreme shapes', () => {
  it.each([1, 20, 21, 250])('a long session of %i steps has its only deny last', (steps) => {
    const verdicts = spansOf(longSession('s', steps)).map((span) => span.verdict);
    expect(verdicts).toEqual([...Array(steps - 1).fill('allow'), 'deny']);
  });

  it('a long session puts each step under its turn', () => {
    const spans = spansOf(longSession('s', 45));
    expect([spans[19].name, spans[20].name]).toEqual(['acs.turn.end', 'acs.turn']);
    expect(spans[20].parentSpanId).toBeUndefined();
    expect(spans.slice(21, 40).map((span) => span.parentSpanId)).toEqual(Array(19).fill(spans[20].spanId));
  });

  it('a deep chain is one line of descent in one trace', () => {
    const spans = spansOf(deepChain('s', 250));
    expect(spans.map((span) => span.parentSpanId)).toEqual([undefined, ...spans.slice(0, -1).map((s) => s.spanId)]);
    expect(new Set(spans.map((span) => span.traceId)).size).toBe(1);
  });

  it('dense links reach every earlier step and no later one', () => {
    const spans = spansOf(denseLinks('s', 60));
    expect(spans.map((span) => span.links.map((link) => link.spanId))).toEqual(
      Array.from({ length: 60 }, (_, index) => spans.slice(0, index).map((span) => span.spanId)),
    );
  });

  it('each subagent that is named has a session', () => {
    const spans = spansOf(manySubagents('s', 50));
    const named = spans.filter((span) => span.name === 'acs.subagent').map((s) => s.values['acs.subagent.session_id']);
    expect(named).toHaveLength(50);
    expect([...new Set(spans.map((span) => span.session))]).toEqual(['s', ...named]);
  });

  it('mutual subagents name each other', () => {
    const spawns = spansOf(mutualSubagents('a', 'b')).filter((span) => span.name === 'acs.subagent');
    expect(spawns.map((span) => `${span.session}>${span.values['acs.subagent.session_id']}`)).toEqual(['a>b', 'b>a']);
  });
});
