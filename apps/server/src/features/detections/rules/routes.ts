import { bodyLimit } from 'hono/body-limit';
import { ApiError } from '../../../platform/errors.ts';
import { createRouter } from '../../../platform/http/route.ts';
import type { RuleNeeds } from './needs.ts';
import { ruleReadRoutes } from './read-routes.ts';
import { ruleTrialRoutes } from './trial-routes.ts';
import { ruleWriteRoutes } from './write-routes.ts';

/** More than the longest rule takes, with every character escaped. */
const BODY_KIB = 256;

function tooLarge(): never {
  throw new ApiError('bad_request', `A rule may take ${BODY_KIB} KiB.`);
}

export function ruleRoutes(services: RuleNeeds) {
  const router = createRouter();
  router.use('/rules/*', bodyLimit({ maxSize: BODY_KIB * 1024, onError: tooLarge }));
  return router
    .route('/', ruleReadRoutes(services))
    .route('/', ruleWriteRoutes(services))
    .route('/', ruleTrialRoutes(services));
}
