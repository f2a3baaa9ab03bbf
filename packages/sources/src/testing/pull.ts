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

export const backendFor = (type: keyof typeof BACKENDS, settings: object, enabled = true): Backend =>
  createBackend(BACKENDS[type].schema.parse({ type, ...settings }), { enabled });

/** Each record's session, request (or span, if it names no session) and span events, once and in order: what must survive any backend. */
function factsIn(items: readonly ReadItem[]): string[] {
  const facts = items.flatMap((item) => {
    if (item.type !== 'record') return [];
    const record = decodeRecord(item.content);
    const step = `${record.sessionId} ${record.loose ? record.spanId : record.requestId}`;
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

/** Reads a period, or looks up an id or some traces. */
export async function pull(backend: Backend, what: Period | string | string[], signal = new AbortController().signal) {
  const items: ReadItem[] = [];
  const reading: Reading = {
    signal,
    async deliver(batch) {
      for (const item of batch) items.push(item);
    },
  };
  const ask = () => {
    if (typeof what === 'string') return backend.readSession(what, reading, 'any');
    return Array.isArray(what) ? backend.readTraces(what, reading) : backend.readPeriod(what, reading);
  };
  const shortfalls = await ask();
  return { facts: factsIn(items), shortfalls };
}

export const whole = (facts: readonly string[]) => ({ facts, shortfalls: [] });

/** How many items of a period the backend sent in vain. */
export async function skippedIn(backend: Backend, period: Period): Promise<number> {
  let skipped = 0;
  await backend.readPeriod(period, {
    signal: new AbortController().signal,
    async deliver(items) {
      skipped += items.filter(({ type }) => type === 'skipped').length;
    },
  });
  return skipped;
}
