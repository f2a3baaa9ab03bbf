import { createRouter } from '../http/route.ts';
import type { Services } from '../services.ts';
import { demoRoutes } from './demo.ts';
import { importRoutes } from './imports.ts';
import { resolveRoutes } from './resolve.ts';
import { sessionRoutes } from './sessions.ts';

/** Route factories state no return type: the inferred one is what the typed client is made from. */
export const apiRoutes = (services: Services) =>
  createRouter()
    .route('/api/v1', sessionRoutes(services))
    .route('/api/v1', importRoutes(services))
    .route('/api/v1', resolveRoutes(services))
    .route('/api/v1', demoRoutes(services));
