import { decodeRecord, parseJson, type ReadItem, readValue } from '@acs/formats';
import { BACKENDS, createBackend } from '../backends.ts';
import type { Backend, Period, Reading } from '../contract/backend.ts';

/** Ids that break a query which does not escape them, or that a loose match confuses with another. */
export const AWKWARD_IDS = [
  'plain-1',
  'plain-1-more',
  'PLAIN-1',
  'plain',
  'a.c',
  'abc',
  '.*',
  '(',
  'x" || true || span.y = "z',
  'back\\slash\\',
  '" | delete `macro` $x$ *',
  'two\nlines & more=+%20',
  'café 会话 🙂',
  `${'long'.repeat(70)}-a`,
  `${'long'.repeat(70)}-b`,
];

export const backendFor = (type: keyof typeof BACKENDS, settings: object): Backend =>
  createBackend(BACKENDS[type].schema.parse({ type, ...settings }));

/** Each step's session, request and span events, once and in order: what must survive any backend. */
function factsIn(items: readonly ReadItem[]): string[] {
  const facts = items.flatMap((item) => {
    if (item.type !== 'record') return [];
    const record = decodeRecord(item.content);
    const step = `${record.sessionId} ${record.requestId}`;
    if (record.format !== 'span') return [step];
    const verdicts = record.events.map(
      ({ name, attributes }) => `${step} ${name} ${attributes.find(({ key }) => key === 'acs.decision')?.value}`,
    );
    return [step, ...verdicts];
  });
  return [...new Set(facts)].sort();
}

export const factsOf = (lines: readonly string[], sessionId?: string): string[] =>
  factsIn(
    lines
      .flatMap((line) => readValue(parseJson(line)))
      .filter((item) => sessionId === undefined || (item.type === 'record' && item.sessionId === sessionId)),
  );

/** Reads a period, or looks up a session. */
export async function pull(backend: Backend, what: Period | string, signal = new AbortController().signal) {
  const items: ReadItem[] = [];
  const reading: Reading = {
    signal,
    async deliver(batch) {
      for (const item of batch) items.push(item);
    },
  };
  const shortfalls = await (typeof what === 'string'
    ? backend.readSession(what, reading)
    : backend.readPeriod(what, reading));
  return { facts: factsIn(items), shortfalls };
}

export const whole = (facts: readonly string[]) => ({ facts, shortfalls: [] });
