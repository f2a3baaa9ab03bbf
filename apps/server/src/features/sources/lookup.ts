import { setImmediate } from 'node:timers/promises';
import { Sightings } from '@acs/sources';
import { sessionKey, type Tenants } from '@acs/store';
import { z } from '@hono/zod-openapi';
import { type Asker, answerSchema, createAsker, type Leads } from './asker.ts';
import type { SourceNeeds } from './needs.ts';

export const lookupSchema = z.object({
  answers: z.array(answerSchema),
  omittedSessions: z
    .number()
    .openapi({ description: 'Subagents and other related sessions past the limit: at least this many' }),
});
type Lookup = z.infer<typeof lookupSchema>;

export const LOOKUP_SESSIONS = 200;
const PATIENCE_MS = 5000;

const unseen = (ids: readonly string[], seen: Set<string>): string[] =>
  ids.filter((id) => !seen.has(id) && seen.add(id).size <= LOOKUP_SESSIONS);

/** Records that were pushed or imported lead to traces and conversations too. */
async function firstLeads({ store }: SourceNeeds, tenant: string, seen: Set<string>): Promise<Leads> {
  const ids = [...seen];
  const stored = new Sightings();
  const keys = ids.map((id) => sessionKey(tenant, id));
  const members = [...(await store.membersOf([tenant], keys)).values()];
  for (const key of new Set([...keys, ...members.flatMap(({ runs }) => runs.map(([holder]) => holder))]))
    for await (const block of store.readIntact([tenant], key)) {
      for (const { body } of block) stored.addStored(body);
      await setImmediate();
    }
  const traceIds = [...stored.shared()].flatMap(([id, isShared]) => (isShared ? [id] : []));
  return { ids: [...ids, ...unseen([...stored.names], seen)], traceIds };
}

/**
 * Each source goes at its own pace. Every one is asked for the subagents that any has named, and for the traces, with
 * the sessions and conversations in them: a Guardian and a framework often export one trace to two backends.
 */
async function follow(services: SourceNeeds, askers: readonly Asker[], seen: Set<string>, leads: Leads): Promise<void> {
  const { store, indexer } = services;
  await Promise.all(
    askers.map(async ({ answer: { tenant }, ask }) => {
      const found = await ask(leads);
      await indexer.settle();
      const keys = leads.ids.map((id) => sessionKey(tenant, id));
      const subagents = (await store.getSessions([tenant], keys)).flatMap(({ outline }) => outline?.subagents ?? []);
      const ids = unseen([...subagents, ...found.ids], seen);
      if (ids.length + found.traceIds.length > 0) await follow(services, askers, seen, { ...found, ids });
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
  const following = [...seenByTenant].map(async ([tenant, seen]) => {
    const own = askers.filter(({ answer }) => answer.tenant === tenant);
    return follow(services, own, seen, await firstLeads(services, tenant, seen));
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
