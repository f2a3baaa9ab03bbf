import type { MiddlewareHandler } from 'hono';
import { needsSignIn } from '../config/auth.ts';
import type { Settings } from '../config/settings.ts';
import { ApiError } from '../errors.ts';
import { isLoopback } from '../loopback.ts';

/** Health probes and exporters often reach the console by an internal name. */
const isForMachines = (path: string): boolean =>
  ['/healthz', '/readyz', '/metrics'].includes(path) || path.startsWith('/v1/');

/**
 * Keeps other sites in the user's browser away from the console: a foreign `Host` is DNS rebinding, and a foreign
 * `Origin` is a cross-site request. Following a link to the console sends no `Origin`, so alert links work.
 */
export function originGuard({ publicUrl, auth }: Settings): MiddlewareHandler {
  const publicHost = publicUrl && new URL(publicUrl).hostname;
  const hosts = [publicHost, 'localhost, 127.0.0.1 and [::1]'].filter(Boolean).join(', ');
  return async (c, next) => {
    const url = new URL(c.req.url);
    const isLocal = isLoopback(url.hostname);
    // A rebound name gains nothing where a sign-in is needed: the browser sends it no cookie.
    const anyHost = needsSignIn(auth) && (publicUrl === undefined || isForMachines(c.req.path));
    if (!isLocal && !anyHost && url.hostname !== publicHost)
      throw new ApiError('forbidden', `This console answers only to ${hosts}.`);

    const origin = c.req.header('origin');
    const isOwn = origin === publicUrl || (origin === url.origin && (isLocal || publicUrl === undefined));
    const isWrite = c.req.method !== 'GET' && c.req.method !== 'HEAD';
    const isCrossSite = /-site$/.test(c.req.header('sec-fetch-site') ?? '');
    if ((origin !== undefined && !isOwn) || (isWrite && isCrossSite))
      throw new ApiError(
        'forbidden',
        "Requests from another site are refused. Behind a proxy, set publicUrl to the console's address.",
      );
    await next();
  };
}
