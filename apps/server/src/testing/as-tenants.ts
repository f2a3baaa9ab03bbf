import { errorResponse, toApiError } from '../http/api-error.ts';
import { createRouter } from '../http/route.ts';
import { apiRoutes } from '../routes/api.ts';

/** The API as someone sees it who holds only these tenants and permissions. */
export function asTenants(services, tenants, permissions = ['read', 'work']) {
  const app = createRouter();
  app.use(async (c, next) => {
    c.set('principal', { via: 'token', tenants, permissions });
    await next();
  });
  app.route('/', apiRoutes(services)).onError((error, c) => errorResponse(c, toApiError(error)));
  return async (path, init) => app.request(path, init);
}
