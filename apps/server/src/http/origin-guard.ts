import { isIPv4 } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { ApiError } from './api-error.ts';

export const isLoopback = (host: string): boolean =>
  ['localhost', '::1', '[::1]'].includes(host) || (isIPv4(host) && host.startsWith('127.'));

/**
 * Keeps other sites in the user's browser away from the console: a foreign `Host` is DNS rebinding, and a foreign
 * `Origin` is a cross-site request. Following a link to the console sends no `Origin`, so alert links work.
 */
export const originGuard: MiddlewareHandler = async (c, next) => {
  const url = new URL(c.req.url);
  if (!isLoopback(url.hostname))
    throw new ApiError('forbidden', 'This console answers only to localhost, 127.0.0.1 and [::1].');
  const origin = c.req.header('origin');
  if (origin !== undefined && origin !== url.origin)
    throw new ApiError('forbidden', 'Requests from another site are refused.');
  await next();
};
