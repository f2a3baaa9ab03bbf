import { StoreError } from '@acs/store';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';

const STATUS = {
  bad_request: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  internal: 500,
  unavailable: 503,
} as const;

/** The message is shown to the caller. It is the console's own words and never quotes a trace. */
export class ApiError extends Error {
  readonly code: keyof typeof STATUS;

  constructor(code: keyof typeof STATUS, message: string) {
    super(message);
    this.code = code;
  }
}

/** What a caller is not permitted to see is not found either. */
export function found<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new ApiError('not_found', `There is no such ${what}.`);
  return value;
}

export function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof HTTPException && error.status < 500) return new ApiError('bad_request', error.message);
  if (error instanceof Error && error.message === 'aborted' && 'code' in error && error.code === 'ECONNRESET')
    return new ApiError('bad_request', 'The request was cut off before its end.');
  if (error instanceof StoreError)
    return new ApiError(error.fault === 'bad_cursor' ? 'bad_request' : 'unavailable', error.message);
  return new ApiError('internal', 'The console failed to answer. Its log has the cause.');
}

export const errorResponse = (c: Context, { code, message }: ApiError): Response =>
  c.json({ error: { code, message } }, STATUS[code]);
