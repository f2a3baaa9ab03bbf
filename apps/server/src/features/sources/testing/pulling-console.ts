import { decodeRecord, readValue } from '@acs/formats';
import { apiRoutes } from '../../../app/routes.ts';
import { errorResponse, toApiError } from '../../../platform/http/error-response.ts';
import { createRouter } from '../../../platform/http/route.ts';
import { testConsole } from '../../../testing/test-console.ts';
import { logRequests } from '../../access/log/log-requests.ts';

export const NOW = Date.UTC(2026, 5, 1);

/** Holds lines of OTLP or of any other format, each at one time. `trouble` may throw, hang or give shortfalls. */
export function memoryBackend(lines = [], at = NOW - 60_000) {
  const items = () => lines.flatMap((line) => readValue(typeof line === 'string' ? JSON.parse(line) : line));
  const backend = {
    settleMs: 0,
    askedFor: [],
    trouble: () => [],
    async readPeriod(period, { deliver }) {
      const shortfalls = await backend.trouble(period);
      if (period.from <= at && at < period.to) await deliver(items());
      return shortfalls;
    },
    async readSession(id, { deliver }) {
      backend.askedFor.push(id);
      const shortfalls = await backend.trouble({});
      await deliver(items().filter(({ sessionId }) => sessionId === id));
      return shortfalls;
    },
    async readTraces(ids, { deliver }) {
      await deliver(items().filter(({ content }) => ids.includes(decodeRecord(content).traceId)));
      return [];
    },
  };
  return backend;
}

/** A console whose sources are these backends, by name, on a clock that stands still. */
export async function pullingConsole(backends, { keys = {}, directory, runtime } = {}) {
  const sources = Object.keys(backends).map((name) => ({
    name,
    type: 'jaeger',
    url: 'http://127.0.0.1:16686',
    ...keys[name],
  }));
  const connect = ({ name }) => backends[name];
  const console = await testConsole({ directory, now: () => NOW, settings: { sources, runtime }, connect });
  const { services } = console;
  return {
    ...console,
    post: (path) => console.json(`/api/v1${path}`, { method: 'POST' }),
    /** Until no source has work that is due. */
    async sync() {
      for (const { source } of services.sources.of('all'))
        while ((await source.step(services.sources.stopping)) <= NOW);
      await services.indexer.settle();
    },
  };
}

/** The API as someone sees it who may read only these tenants. */
export function asReaderOf(tenants, services) {
  const app = createRouter();
  app.use(logRequests(services), async (c, next) => {
    c.set('principal', { id: 'tester', name: 'Tester', roles: [], via: 'token', tenants, permissions: ['read'] });
    await next();
  });
  app.onError((error, c) => errorResponse(c, toApiError(error)));
  return app.route('/', apiRoutes(services));
}
