import type { MiddlewareHandler } from 'hono';
import type { Env } from '../../platform/http/route.ts';
import type { SessionNeeds } from './needs.ts';

/** An absorbed session's address leads to the one that it is in now. Not for a change, which was meant for less. */
export const followAddress =
  ({ store }: Pick<SessionNeeds, 'store'>): MiddlewareHandler<Env> =>
  async (c, next) => {
    const key = c.req.param('key');
    await next();
    if (c.res.status !== 404 || key === undefined || !['GET', 'HEAD'].includes(c.req.method)) return;
    const present = (await store.follow(c.var.principal.tenants, [key])).get(key);
    if (present === undefined) return;
    c.var.access.note({ outcome: 'not_found', detail: 'It is part of another session now.' });
    const { pathname, search } = new URL(c.req.url);
    c.res = c.redirect(pathname.replace(/(?<=\/sessions\/)[^/]+/, present) + search, 307);
  };
