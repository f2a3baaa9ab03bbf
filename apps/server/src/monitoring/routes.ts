import type { Hono } from 'hono';
import { authenticate } from '../auth/authenticate.ts';
import { ApiError } from '../http/api-error.ts';
import { createRouter, type Env } from '../http/route.ts';
import type { Services } from '../services.ts';

export function monitoringRoutes(services: Services): Hono<Env> {
  const { store, sources, metrics } = services;
  metrics.watch(store, sources);
  return createRouter()
    .get('/healthz', (c) => c.json({ status: 'ok' }))
    .get('/readyz', async (c) => {
      if (sources.stopping.aborted) throw new ApiError('unavailable', 'The console is stopping.');
      // Anyone may ask, so the cause goes to the log alone.
      await store.revision().catch((error: unknown) => {
        services.log.error({ err: error }, 'the store does not answer');
        throw new ApiError('unavailable', 'The store does not answer.');
      });
      return c.json({ status: 'ready' });
    })
    .get('/metrics', authenticate(services), async (c) => {
      // No trace data is in them, so a scrape is no entry in the access log.
      const { permissions, tenants } = c.var.principal;
      if (!permissions.includes('admin') || tenants !== 'all')
        throw new ApiError('forbidden', 'Metrics need the admin permission over every tenant.');
      return c.text(await metrics.registry.metrics(), 200, { 'content-type': metrics.registry.contentType });
    });
}
