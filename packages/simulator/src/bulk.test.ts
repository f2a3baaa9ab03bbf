import { describe, expect, it } from 'vitest';
import { bulkTraffic } from './index.ts';
import { spansOf } from './testing/wire.ts';

const now = Date.UTC(2026, 11, 14);
const options = { seed: 1, now, sessions: 30, stepsPerSession: 41, spansPerLine: 50 };

describe('bulkTraffic', () => {
  const lines = [...bulkTraffic(options)];
  const spans = spansOf(lines);

  it('gives the sessions, steps and batches asked for, within the day', () => {
    expect(lines.map((line) => spansOf([line]).length)).toEqual([...Array(24).fill(50), 30]);
    expect(new Set(spans.map((span) => span.session)).size).toBe(30);
    expect(new Set(spans.map((span) => span.values['acs.request_id'])).size).toBe(30 * 41);
    expect(spans.filter((span) => span.end > now || span.start < now - 86_400_000)).toEqual([]);
  });

  it('has each result refer to the allowed call before it', () => {
    const results = [...spans.entries()].filter(([, span]) => span.name === 'gen_ai.tool.result');
    expect(results.length).toBeGreaterThan(500);
    for (const [index, result] of results) {
      expect(result.values['acs.request_id_ref']).toBe(spans[index - 1].values['acs.request_id']);
      expect(spans[index - 1].verdict).toBe('allow');
    }
  });

  it('makes spans of about 900 bytes', () => {
    expect(Math.abs(lines.join('').length / spans.length - 900)).toBeLessThan(90);
  });

  it('repeats for one seed and shares no session with another', () => {
    expect([...bulkTraffic(options)]).toEqual(lines);
    const both = [...spans, ...spansOf(bulkTraffic({ ...options, seed: 2 }))];
    expect(new Set(both.map((span) => span.session)).size).toBe(60);
  });

  it('yields its first line without making the rest', () => {
    const [first] = bulkTraffic({ ...options, sessions: 1e9, stepsPerSession: 1e9 });
    expect(spansOf([first])).toHaveLength(50);
  });
});
