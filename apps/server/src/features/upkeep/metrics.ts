import type { Store } from '@acs/store';
import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Ingest } from '../../engine/ingest/ingest.ts';
import type { Sources } from '../sources/sources.ts';
import { retentionWait } from './restore-wait.ts';

/** Every label is the console's or the configuration's own text, so no trace can add a series. */
export interface Metrics {
  readonly registry: Registry;
  readonly timeRequests: MiddlewareHandler;
  counting(ingest: Ingest): Ingest;
  watch(store: Store, sources: Sources): void;
  /** After each run of retention. */
  retained(promotedBytes: number, sessionsOverBudget: number): void;
}

const BACKLOG_CAP = 10_000;

export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const items = new Counter({
    name: 'acs_ingest_items_total',
    help: 'Input items by way in and by what became of them',
    labelNames: ['source', 'outcome'],
    registers,
  });
  const requests = new Histogram({
    name: 'acs_http_request_seconds',
    help: 'Time until the reply starts',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.25, 1, 5, 30],
    registers,
  });
  const promoted = new Gauge({
    name: 'acs_runtime_promoted_bytes',
    help: "Runtime records that are kept past runtime.maxAge, at this server's latest run of retention",
    registers,
  });
  const overBudget = new Counter({
    name: 'acs_runtime_over_budget_sessions_total',
    help: 'Promoted sessions whose runtime records this server removed for runtime.promotedBytes',
    registers,
  });

  return {
    registry,
    retained(promotedBytes, sessionsOverBudget) {
      promoted.set(promotedBytes);
      overBudget.inc(sessionsOverBudget);
    },
    async timeRequests(c, next) {
      const stop = requests.startTimer();
      await next();
      stop({ method: c.req.method, route: routePath(c), status: c.res.status });
    },
    counting: (ingest) => async (input, destination) => {
      const tally = await ingest(input, destination);
      const { source } = destination.origin;
      items.inc({ source, outcome: 'accepted' }, tally.records);
      items.inc({ source, outcome: 'repeated' }, tally.duplicates);
      items.inc({ source, outcome: 'rejected' }, tally.rejected.length + tally.rejectedUnlisted);
      for (const count of tally.skipped.values()) items.inc({ source, outcome: 'skipped' }, count);
      return tally;
    },
    watch(store, sources) {
      new Gauge({
        name: 'acs_sessions_awaiting_analysis',
        help: `Sessions with evidence that their analysis does not cover yet, counted up to ${BACKLOG_CAP}`,
        registers,
        async collect() {
          this.set((await store.dirtySessions({ dueAt: Number.MAX_SAFE_INTEGER, limit: BACKLOG_CAP })).length);
        },
      });
      new Gauge({
        name: 'acs_retention_waiting',
        help: "1 while retention waits for an admin's word after a restore",
        registers,
        async collect() {
          this.set(Number((await retentionWait(store)) !== null));
        },
      });
      new Gauge({
        name: 'acs_source_state',
        help: '1 for the state that a source is in',
        labelNames: ['source', 'state'],
        registers,
        collect() {
          this.reset();
          for (const { config, source } of sources.of('all'))
            this.set({ source: config.name, state: source.status().state }, 1);
        },
      });
    },
  };
}
