import type { CallUsage, Usage } from '@acs/model';
import { addTo, compare, pairKey } from '../base/lists.ts';
import { mergeUsage } from '../witness/read-usage.ts';
import type { Witness } from '../witness/witness.ts';
import { oncePerResponse, sumOf, withoutSums } from './repeats.ts';

const AMOUNTS = ['inputTokens', 'outputTokens', 'costMicroUsd'] as const;

const largestFirst = (a: CallUsage, b: CallUsage): number =>
  AMOUNTS.reduce((order, name) => order || compare(BigInt(b[name] ?? -1), BigInt(a[name] ?? -1)), 0);

const areTwo = (a: CallUsage, b: CallUsage): boolean =>
  a.responseId !== undefined && b.responseId !== undefined && a.responseId !== b.responseId;

/** The calls that one emitter tells of: one a span, less copies, repeated response ids and the sums of outer spans. */
function accountOf(witnesses: readonly Witness[]): CallUsage[] {
  const bySpan = new Map<string, CallUsage[]>();
  const containers = new Map<string, string>();
  const requests = new Set<string>();
  for (const { format, traceId, spanId, parentSpanId, record, kind, usage } of witnesses) {
    // Decision-trace events under one id are one event.
    const span = format === 'span' ? pairKey(traceId ?? '', spanId ?? record) : '';
    if (parentSpanId !== null) containers.set(span, pairKey(traceId ?? '', parentSpanId));
    if (usage === null) continue;
    // An ACS request that is sent again repeats what led to it.
    if (kind !== null && kind !== 'modelCall' && requests.size === requests.add(JSON.stringify(usage)).size) continue;
    const copies = bySpan.get(span);
    if (copies?.[0] && !areTwo(copies[0], usage)) copies[0] = mergeUsage(copies[0], usage);
    else addTo(bySpan, span, usage);
  }
  const calls = oncePerResponse(bySpan);
  withoutSums(calls, containers);
  return [...calls.values()].flat();
}

/**
 * Emitters tell of the same calls. Response ids say which are the same. A call without one is taken for one that
 * another emitter reports, largest with largest, so a step has as many calls as its fullest account.
 */
function reconciled(accounts: readonly (readonly CallUsage[])[]): CallUsage[] {
  const named = new Map<string, CallUsage>();
  for (const call of accounts.flat()) {
    if (call.responseId !== undefined) named.set(call.responseId, mergeUsage(named.get(call.responseId) ?? call, call));
  }
  const calls = [...named.values()].sort(largestFirst);
  for (const account of accounts.toSorted((a, b) => b.length - a.length)) {
    const own = new Set(account.flatMap(({ responseId }) => responseId ?? []));
    const known = calls.length;
    let place = 0;
    for (const call of account.filter(({ responseId }) => responseId === undefined).sort(largestFirst)) {
      while (own.has(calls[place]?.responseId ?? '')) place++;
      calls[place] = mergeUsage(calls[place] ?? call, call);
      place++;
    }
    if (calls.length > known) calls.sort(largestFirst);
  }
  return calls;
}

/** What a step's witnesses say that it used. Several model calls may share its request id. */
export function stepUsage(witnesses: readonly Witness[]): Usage | null {
  if (witnesses.length === 1 || witnesses.every(({ usage }) => usage === null)) return witnesses[0]?.usage ?? null;
  const byEmitter = new Map<string, Witness[]>();
  for (const each of witnesses) addTo(byEmitter, JSON.stringify([each.format, each.party, each.service]), each);
  const calls = reconciled([...byEmitter.values()].map(accountOf));
  return calls.length > 1 ? { ...sumOf(calls), calls } : (calls[0] ?? null);
}
