import { signInRoutes } from '../auth/routes.ts';
import { createRouter } from '../http/route.ts';
import { receiverRoutes } from '../otlp/status-route.ts';
import type { Services } from '../services.ts';
import { accessLogRoutes } from './access-log.ts';
import { auditRoutes } from './audit.ts';
import { caseRoutes } from './cases.ts';
import { compareRoutes } from './compare.ts';
import { costRoutes } from './cost.ts';
import { demoRoutes } from './demo.ts';
import { evidenceLinkRoutes } from './evidence-links.ts';
import { exportRoutes } from './export.ts';
import { facetRoutes } from './facets.ts';
import { focusRoutes } from './focus.ts';
import { graphRoutes } from './graph.ts';
import { healthRoutes } from './health.ts';
import { importRoutes } from './imports.ts';
import { liveRoutes } from './live.ts';
import { lookupRoutes } from './lookup.ts';
import { noteRoutes } from './notes.ts';
import { packRoutes } from './packs.ts';
import { receiptRoutes } from './receipts.ts';
import { recordRoutes } from './records.ts';
import { resolveRoutes } from './resolve.ts';
import { sessionOverviewRoutes } from './session-overview.ts';
import { sessionRoutes } from './sessions.ts';
import { sourceRoutes } from './sources.ts';
import { stepListRoutes } from './step-list.ts';
import { stepRoutes } from './steps.ts';
import { triageRoutes } from './triage.ts';
import { viewRoutes } from './views.ts';

/** Route factories state no return type: the inferred one is what the typed client is made from. */
export const apiRoutes = (services: Services) =>
  createRouter()
    .route('/api/v1', sessionRoutes(services))
    .route('/api/v1', facetRoutes(services))
    .route('/api/v1', viewRoutes(services))
    .route('/api/v1', exportRoutes(services))
    .route('/api/v1', packRoutes(services))
    .route('/api/v1', graphRoutes(services))
    .route('/api/v1', focusRoutes(services))
    .route('/api/v1', sessionOverviewRoutes(services))
    .route('/api/v1', stepRoutes(services))
    .route('/api/v1', receiptRoutes(services))
    .route('/api/v1', costRoutes(services))
    .route('/api/v1', recordRoutes(services))
    .route('/api/v1', evidenceLinkRoutes(services))
    .route('/api/v1', stepListRoutes(services))
    .route('/api/v1', importRoutes(services))
    .route('/api/v1', resolveRoutes(services))
    .route('/api/v1', signInRoutes(services))
    .route('/api/v1', accessLogRoutes(services))
    .route('/api/v1', receiverRoutes(services))
    .route('/api/v1', sourceRoutes(services))
    .route('/api/v1', lookupRoutes(services))
    .route('/api/v1', liveRoutes(services))
    .route('/api/v1', compareRoutes(services))
    .route('/api/v1', healthRoutes(services))
    .route('/api/v1', auditRoutes(services))
    .route('/api/v1', triageRoutes(services))
    .route('/api/v1', noteRoutes(services))
    .route('/api/v1', caseRoutes(services))
    .route('/api/v1', demoRoutes(services));
