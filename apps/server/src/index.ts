import type { apiRoutes } from './routes/api.ts';

/** For Hono's typed client. */
export type AppType = ReturnType<typeof apiRoutes>;
