import { asSourceError } from '@acs/sources';
import { sessionKey, type Tenants } from '@acs/store';
import { z } from '@hono/zod-openapi';
import pLimit from 'p-limit';
import type { SourceNeeds } from './needs.ts';
import type { NamedSource } from './sources.ts';

const answerSchema = z.object({
  source: z.string(),
  tenant: z.string(),
  outcome: z.enum(['whole', 'partial', 'failed', 'pending', 'not_asked']).openapi({
    description: '`pending`: slow, and still being read. `not_asked`: a folder, whose files are read as they arrive',
  }),
  sessions: z.number().openapi({ description: 'Sessions of which it had records' }),
  records: z.number().openapi({ description: 'Records that were new' }),
  duplicates: z.number(),
  rejected: z.number(),
  problems: z.array(z.string()),
});
type Answer = z.infer<typeof answerSchema>;

export const lookupSchema = z.object({
  answers: z.array(answerSchema),
  omittedSessions: z.number().openapi({ description: 'Subagent sessions past the limit: at least this many' }),
});
type Lookup = z.infer<typeof lookupSchema>;

export const LOOKUP_SESSIONS = 200;
const LOOKUP_MS = 120_000;
const PATIENCE_MS = 5000;
const LISTED_PROBLEMS = 5;

/** One source's part of a lookup. After a failure it is left alone. */
function createAsker({ config, source }: NamedSource, stop: AbortSignal) {
  const answer: Answer = {
    source: config.name,
    tenant: config.tenant,
    outcome: 'whole',
    sessions: 0,
    records: 0,
    duplicates: 0,
    rejected: 0,
    problems: [],
  };
  /** Each source has its own time, so a hanging one uses up no other's. */
  let timeLeft = LOOKUP_MS;

  async function ask(ids: readonly string[]): Promise<void> {
    if (answer.outcome === 'failed') return;
    const start = performance.now();
    const limit = new AbortController();
    const abort = (): void => limit.abort();
    const timer = setTimeout(abort, stop.aborted ? 0 : timeLeft);
    stop.addEventListener('abort', abort);
    try {
      for (const id of ids) {
        const reading = await source.readSession(id, limit.signal);
        if (reading === null) {
          answer.outcome = 'not_asked';
          return;
        }
        for (const count of ['records', 'duplicates', 'rejected'] as const) answer[count] += reading[count];
        if (reading.records + reading.duplicates > 0) answer.sessions++;
        if (reading.shortfalls.length + reading.rejected > 0) answer.outcome = 'partial';
        const reasons = reading.shortfalls.map(({ reason }) => reason);
        answer.problems = [...new Set([...answer.problems, ...reasons])].slice(0, LISTED_PROBLEMS);
      }
    } catch (error) {
      const { message, cure } = asSourceError(error);
      const cutShort = stop.aborted ? 'The console is stopping.' : `It did not finish within ${LOOKUP_MS / 1000} s.`;
      answer.outcome = 'failed';
      answer.problems.push(limit.signal.aborted ? cutShort : `${message} ${cure}`);
    } finally {
      clearTimeout(timer);
      stop.removeEventListener('abort', abort);
      timeLeft -= performance.now() - start;
    }
  }
  const inTurn = pLimit(1);
  const isBusy = (): boolean => inTurn.activeCount + inTurn.pendingCount > 0;
  return {
    answer,
    ask: (ids: readonly string[]): Promise<void> => inTurn(ask, ids),
    soFar: (): Answer => ({ ...answer, outcome: isBusy() ? 'pending' : answer.outcome }),
  };
}

type Asker = ReturnType<typeof createAsker>;

/** Each source goes at its own pace, and every one is asked for the subagents that any has named. */
async function follow(
  services: SourceNeeds,
  askers: readonly Asker[],
  seen: Set<string>,
  level: string[],
): Promise<void> {
  const { store, indexer } = services;
  await Promise.all(
    askers.map(async ({ answer: { tenant }, ask }) => {
      await ask(level);
      await indexer.settle();
      const keys = level.map((id) => sessionKey(tenant, id));
      const next: string[] = [];
      for (const { outline } of await store.getSessions([tenant], keys))
        for (const id of outline?.subagents ?? [])
          if (!seen.has(id) && seen.add(id).size <= LOOKUP_SESSIONS) next.push(id);
      if (next.length > 0) await follow(services, askers, seen, next);
    }),
  );
}

/**
 * Asks every source of these tenants for the sessions and their subagents, and resolves once they are analysed. When
 * one source has given records, slow ones are not waited for long: they carry on, and what they give is still stored.
 */
export async function lookUp(
  services: SourceNeeds,
  tenants: Tenants,
  ids: readonly string[],
  patienceMs = PATIENCE_MS,
): Promise<Lookup> {
  const { sources, indexer } = services;
  const askers = sources.of(tenants).map((named) => createAsker(named, sources.stopping));
  const seenByTenant = new Map(askers.map(({ answer }) => [answer.tenant, new Set(ids)]));
  const following = [...seenByTenant].map(([tenant, seen]) => {
    const own = askers.filter(({ answer }) => answer.tenant === tenant);
    return follow(services, own, seen, [...ids]);
  });
  let timer: NodeJS.Timeout | undefined;
  const impatience = new Promise<void>((resolve) => {
    timer = setInterval(() => askers.some(({ answer }) => answer.sessions > 0) && resolve(), patienceMs);
  });
  await Promise.race([Promise.all(following), impatience]).finally(() => clearInterval(timer));
  const answers = askers.map(({ soFar }) => soFar());
  const omitted = [...seenByTenant.values()].map(({ size }) => Math.max(0, size - LOOKUP_SESSIONS));
  await indexer.settle();
  return { answers, omittedSessions: omitted.reduce((sum, count) => sum + count, 0) };
}
