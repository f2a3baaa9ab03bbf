import { hash } from 'node:crypto';
import type { Witness } from '../witness/witness.ts';

/** JSON keeps the parts apart and escapes lone surrogates, which UTF-8 would turn into one and the same character. */
const digest = (...parts: readonly string[]): string => hash('sha256', JSON.stringify(parts), 'base64url').slice(0, 16);

export const stepIdOf = (sessionId: string, requestId: string): string => digest('request', sessionId, requestId);

/** Without a request id a record is a step of its own, shared only with copies of the same span. */
export function ownStepId(sessionId: string, { traceId, spanId, record }: Witness): string {
  return traceId && spanId ? digest('span', sessionId, traceId, spanId) : digest('record', sessionId, record);
}
