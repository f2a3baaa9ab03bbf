import type { apiRoutes } from './app/routes.ts';

/** For Hono's typed client. */
export type AppType = ReturnType<typeof apiRoutes>;
