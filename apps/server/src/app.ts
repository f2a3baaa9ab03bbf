import type { Hono } from 'hono';
import { version } from '../../../package.json';
import { logRequests } from './access-log/log-requests.ts';
import { authenticate } from './auth/authenticate.ts';
import { oidcRoutes } from './auth/oidc-routes.ts';
import { ApiError, errorResponse, toApiError } from './http/api-error.ts';
import { appFiles } from './http/app-files.ts';
import { originGuard } from './http/origin-guard.ts';
import { createRouter, type Env, needs } from './http/route.ts';
import { securityHeaders } from './http/security-headers.ts';
import { monitoringRoutes } from './monitoring/routes.ts';
import { otlpErrorResponse, otlpRoutes } from './otlp/http.ts';
import { apiRoutes } from './routes/api.ts';
import type { Services } from './services.ts';

interface AppOptions {
  /** The folder of the built app. Without it only the API is served. */
  readonly appRoot?: string;
}

export function createApp(services: Services, { appRoot }: AppOptions = {}): Hono<Env> {
  const app = createRouter();
  const noRoute = (): ApiError => new ApiError('not_found', 'There is no such route. /api/v1/openapi.json lists them.');

  app.use(services.metrics.timeRequests, securityHeaders, originGuard(services.settings), async (c, next) => {
    c.header('cache-control', 'no-store');
    await next();
  });
  app.route('/', monitoringRoutes(services));
  app.route('/', otlpRoutes(services.receiver));
  const logged = logRequests(services);
  app.use('/auth/*', logged).route('/', oidcRoutes(services));
  app.use('/api/*', logged, authenticate(services));
  app.route('/', apiRoutes(services));
  app.get('/api/v1/openapi.json', needs('read').middleware);
  app.doc31('/api/v1/openapi.json', { openapi: '3.1.0', info: { title: 'ACS Console', version } });
  app.all('/api/*', (c) => errorResponse(c, noRoute()));
  if (appRoot !== undefined) app.route('/', appFiles(appRoot));

  app.notFound((c) => errorResponse(c, noRoute()));
  app.onError((error, c) => {
    if (c.req.path.startsWith('/v1/')) return otlpErrorResponse(c, error);
    const reply = toApiError(error);
    if (reply.code === 'internal' || reply.code === 'unavailable') services.log.error({ err: error }, 'request failed');
    return errorResponse(c, reply);
  });
  return app;
}
