import { STEP_KINDS } from '@acs/model';
import { describe, expect, it } from 'vitest';
import { DEMO_STORIES, demoTraffic } from '../index.ts';
import { eventsOf, spansOf, traceEventsOf } from '../testing/wire.ts';

const now = Date.UTC(2026, 11, 14, 10, 30);
const lines = [...demoTraffic({ now })];
const spans = spansOf(lines);
const events = eventsOf(lines);

const sessionIds = (traffic) =>
  new Set([
    ...spansOf(traffic).flatMap((span) => span.session ?? span.values['session.id'] ?? []),
    ...eventsOf(traffic).map((event) => event.unmapped.acs.session_id),
    ...traceEventsOf(traffic).map((event) => event.trace_id),
  ]);

describe('demoTraffic', () => {
  it('repeats exactly for one seed and time', () => {
    expect([...demoTraffic({ now })].join('\n') === lines.join('\n')).toBe(true);
  });

  it('keeps the stories and varies the rest with the seed', () => {
    const stories = sessionIds([...demoTraffic({ now, sessions: 0 })]);
    const other = sessionIds([...demoTraffic({ now: now + 12_345_678, seed: 2, sessions: 80 })]);
    expect(other.size).toBe(80);
    expect(new Set([...sessionIds(lines)].filter((id) => other.has(id)))).toEqual(stories);
    expect([...stories]).toEqual(expect.arrayContaining(Object.values(DEMO_STORIES).flatMap((s) => s.sessionIds)));
  });

  it('is 300 sessions, small enough to load at once', () => {
    expect(sessionIds(lines).size).toBe(300);
    expect(spans.length + events.length).toBeLessThan(20_000);
    expect(lines.filter((line) => line.includes('\n'))).toEqual([]);
  });

  it('stays within the day before now, and is busier by day', () => {
    const times = [...spans.flatMap((span) => [span.start, span.end]), ...events.map((event) => event.time)];
    expect(times.filter((time) => time > now || time < now - 86_400_000)).toEqual([]);
    const hours = spans.filter((span) => span.name === 'acs.session').map((s) => new Date(s.start).getUTCHours());
    const between = (from, to) => hours.filter((hour) => hour >= from && hour < to).length;
    expect(between(12, 16)).toBeGreaterThan(2 * between(23, 24) + 2 * between(0, 3));
  });

  it('emits every ACS step with well-formed, distinct span ids', () => {
    const names = [...new Set(spans.map((span) => span.name))];
    expect(names).toEqual(expect.arrayContaining([...STEP_KINDS.values()].flatMap((kind) => kind.span ?? [])));
    expect(spans.filter((span) => !/^[0-9a-f]{32} [0-9a-f]{16}$/.test(`${span.traceId} ${span.spanId}`))).toEqual([]);
    expect(new Set(spans.map((span) => span.spanId)).size).toBe(spans.length);
  });

  it('gives each stream the shape of its kind of emitter', () => {
    const of = (service) => spans.filter((span) => span.service === service);
    const alone = of('acs-guardian').filter((span) => span.parentSpanId === undefined);
    expect(new Set(alone.map((span) => span.traceId)).size).toBe(alone.length);
    const hooked = of('acs-guardian').filter((span) => span.parentSpanId !== undefined);
    const { unhookedTool, hookedTools, parallelCalls, poisonedTicket, poisonedNote, readBeforeTheNote } = DEMO_STORIES;
    const stories = [unhookedTool, hookedTools, parallelCalls, poisonedTicket, poisonedNote, readBeforeTheNote];
    expect(new Set(hooked.map((span) => span.session))).toEqual(new Set(stories.flatMap((story) => story.sessionIds)));

    expect(of('acs-gateway').length).toBeGreaterThan(0);
    for (const span of of('acs-gateway')) {
      expect(span.traceId).toBe(span.session.replaceAll('-', ''));
      expect(span.parentSpanId === undefined).toBe(span.name === 'acs.session');
    }

    const converted = of('acs-audit-converter').map((span) => `${span.end - span.start} ${span.events[0].name}`);
    expect(new Set(converted)).toEqual(new Set(['0 acs.decision.failure']));
  });

  it('uses both OCSF styles and both classes for an allow', () => {
    const acs = events.map((event) => event.unmapped.acs);
    expect(acs.some((fields) => fields.method === 'steps/toolCallRequest')).toBe(true);
    expect(acs.some((fields) => fields.step?.type === 'toolCallRequest')).toBe(true);
    const allows = events.filter((event) => event.unmapped.acs.decision === 'allow');
    expect(new Set(allows.map((event) => event.class_uid))).toEqual(new Set([2004, 6002]));
  });

  it('spreads the poisoned source to three other sessions, and one swapped digest to three', () => {
    const exposed = spans.filter((span) => span.values['acs.provenance.source_id']?.includes('vendor-mail/8841'));
    expect(new Set(exposed.map((span) => span.session))).toEqual(
      new Set([DEMO_STORIES.poisonedInvoice.sessionId, ...DEMO_STORIES.poisonedSourceSpread.sessionIds]),
    );
    const swapped = spans.filter((span) => span.values['acs.skill.digest_verified'] === false);
    expect(new Set(swapped.map((span) => span.session)).size).toBe(3);
    expect(new Set(swapped.map((span) => span.values['acs.skill.digest.value'])).size).toBe(1);
  });
});
