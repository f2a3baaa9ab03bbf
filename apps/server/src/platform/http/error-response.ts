import { isDamage, StoreError } from '@acs/store';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { ApiError, type ErrorCode } from '../errors.ts';

const STATUS = {
  bad_request: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  internal: 500,
  unavailable: 503,
  damaged: 503,
} as const satisfies Record<ErrorCode, number>;

export function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof HTTPException && error.status < 500) return new ApiError('bad_request', error.message);
  if (error instanceof Error && error.message === 'aborted' && 'code' in error && error.code === 'ECONNRESET')
    return new ApiError('bad_request', 'The request was cut off before its end.');
  if (isDamage(error)) return new ApiError('damaged', error.message);
  if (error instanceof StoreError)
    return new ApiError(error.fault === 'bad_cursor' ? 'bad_request' : 'unavailable', error.message);
  return new ApiError('internal', 'The console failed to answer. Its log has the cause.');
}

export const errorResponse = (c: Context, { code, message }: ApiError): Response =>
  c.json({ error: { code, message } }, STATUS[code]);
