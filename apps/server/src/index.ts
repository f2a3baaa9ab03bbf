import type { apiRoutes } from './app/routes.ts';

export type { BacktestLine } from './features/detections/rules/schemas.ts';

/** For Hono's typed client. */
export type AppType = ReturnType<typeof apiRoutes>;
