import { hash } from 'node:crypto';

/** URL-safe and the same in every store. JSON keeps the two ids apart and lone surrogates distinct. */
export const sessionKey = (tenant: string, sessionId: string): string =>
  hash('sha256', JSON.stringify([tenant, sessionId]), 'base64url').slice(0, 22);
