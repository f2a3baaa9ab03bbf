import { hexId, uuid } from '../seeded/ids.ts';
import type { Decision } from '../wire/facts.ts';
import { type SpanOptions, span, type WireSpan } from '../wire/otlp.ts';
import { decisionEvent } from '../wire/span-events.ts';

/** The Guardian's side of one session: a span for each request. */
export class Guardian {
  #requests = 0;
  #chainHash = '';

  constructor(readonly session: string) {}

  get lastRequest(): string {
    return uuid(this.session, this.#requests);
  }

  decide(options: SpanOptions, decision: Decision = { verdict: 'allow' }): WireSpan {
    this.#requests++;
    const request = this.lastRequest;
    this.#chainHash = hexId(64, this.#chainHash, request);
    const decided = { evaluator: 'deterministic', evaluatorVersion: '1.8.2', ...decision, chainHash: this.#chainHash };
    const spanId = hexId(16, request);
    return span({ ...options, spanId, session: this.session, request, events: [decisionEvent(decided)] });
  }
}

export const memoryRead = (store: string | undefined, notes: readonly string[]): SpanOptions => ({
  name: 'acs.memory.retrieval',
  attributes: { 'acs.memory_store.name': store, 'acs.results.count': notes.length, 'acs.payload.results': notes },
});

export const memoryWrite = (store: string | undefined, note: string): SpanOptions => ({
  name: 'acs.memory.store',
  attributes: { 'acs.memory_store.name': store, 'acs.operation': 'create', 'acs.payload.value': note },
});
