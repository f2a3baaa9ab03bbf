import { earliest, namedTraces } from '@acs/analysis';
import { type Holder, type Store, sessionKey } from '@acs/store';
import { conversationStamp, type Read, sharersOf, traceStamp } from './ties.ts';

/*
 * Whoever has written their ties looks here for those that rest on them. Each writes before it reads, so of two that
 * race at least one sees the other. It goes by what is stored and never by what changed, so it may be done twice.
 */

const stampSeen = ({ ties }: Holder, id: string): string | undefined => ties?.saw.find(([each]) => each === id)?.[1];

async function byId(store: Store, tenant: string, ids: readonly string[]): Promise<Map<string, Holder>> {
  const keys = [...new Set(ids)].map((id) => sessionKey(tenant, id));
  return new Map((keys.length > 0 ? await store.readHolders([tenant], keys) : []).map((each) => [each.id, each]));
}

/** The ids of the traces and conversations whose ties were worked out without what these holders have now. */
export async function outdatedBy(
  store: Store,
  tenant: string,
  batch: readonly (Read & { readonly holder: Holder })[],
): Promise<Set<string>> {
  const outdated = new Set<string>();
  const named = batch.map(({ holder, own }) => namedTraces(holder.id, own));
  const traceIds = named.flatMap((traces) => Array.from(traces.keys(), (trace) => `trace:${trace}`));
  const traces = await byId(store, tenant, traceIds);
  const expected: (readonly [conversation: string, sharer: string, stamp?: string])[] = [];

  for (const [at, { own, holder }] of batch.entries()) {
    const { id, ties } = holder;
    const conversations = new Set<string>();
    const start = traces.size > 0 ? earliest(own) : null;
    for (const [traceId, spans] of traces.size > 0 ? (named[at] ?? []) : []) {
      const trace = traces.get(`trace:${traceId}`);
      if (trace === undefined || trace.recordCount === 0) continue;
      const seen = stampSeen(trace, id);
      const isShared = (trace.ties?.saw.length ?? 0) > 1;
      if (seen === undefined || (isShared && seen !== traceStamp({ spans, start }))) outdated.add(trace.id);
      for (const each of trace.ties?.conversations ?? []) conversations.add(each);
    }
    for (const each of conversations) expected.push([each, id, conversationStamp(ties)]);
    for (const each of ties?.conversations ?? [])
      for (const sharer of sharersOf(holder))
        expected.push([each, sharer, sharer === id ? conversationStamp(ties) : undefined]);
  }

  const conversations = await byId(
    store,
    tenant,
    expected.map(([id]) => id),
  );
  for (const [id, sharer, stamp] of expected) {
    const conversation = conversations.get(id);
    if (conversation?.recordCount !== 0) continue;
    const seen = stampSeen(conversation, sharer);
    if (seen === undefined || seen !== (stamp ?? seen)) outdated.add(id);
  }
  return outdated;
}

/** The ids of the sessions and conversations that a holder gives records to, or did. */
export const fedBy = ({ id, ties }: Holder): string[] =>
  [...(ties?.shares.map(({ to }) => to) ?? []), ...(ties?.former ?? [])].filter((each) => each !== id);
