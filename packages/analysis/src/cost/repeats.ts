import { type Amounts, addAmount, besideOf, type CallUsage } from '@acs/model';
import { addTo } from '../base/lists.ts';
import { mergeUsage } from '../witness/read-usage.ts';

export const excess = (whole: string | null, parts: string | null): string | null =>
  whole === null || parts === null ? whole : String(BigInt(whole) > BigInt(parts) ? BigInt(whole) - BigInt(parts) : 0);

export const NOTHING: Amounts = { inputTokens: null, outputTokens: null, costMicroUsd: null };

export const combine = (a: Amounts, b: Amounts, by: typeof addAmount): Amounts => ({
  inputTokens: by(a.inputTokens, b.inputTokens),
  outputTokens: by(a.outputTokens, b.outputTokens),
  costMicroUsd: by(a.costMicroUsd, b.costMicroUsd),
  ...besideOf(a, b, by),
});

export const sumOf = (all: readonly Amounts[]): Amounts =>
  all.reduce((sum, each) => combine(sum, each, addAmount), NOTHING);

/** What the calls add to the parts, which are taken from each in turn. A call that adds nothing is left out. */
function beyond(calls: readonly CallUsage[], parts: Amounts): CallUsage[] {
  let left = parts;
  return calls.flatMap((call) => {
    const own = combine(call, left, excess);
    left = combine(left, call, excess);
    return Object.values(own).every((amount) => amount === null || amount === '0') ? [] : [{ ...call, ...own }];
  });
}

/**
 * A span that contains others reports their sum too, so only what it adds is its own. Works from the innermost
 * outwards, and leaves spans that contain each other as they are. So it does those that are `settled`.
 */
export function withoutSums(
  calls: Map<string, CallUsage[]>,
  containers: ReadonlyMap<string, string>,
  settled?: ReadonlySet<string>,
): void {
  const waiting = new Map<string, number>();
  for (const outer of containers.values()) waiting.set(outer, (waiting.get(outer) ?? 0) + 1);
  const below = new Map<string, Amounts[]>();
  const ready = [...containers.keys()].filter((id) => !waiting.has(id));
  for (const id of ready) {
    const parts = below.get(id) ?? [];
    if (parts.length > 0 && !settled?.has(id)) {
      const own = beyond(calls.get(id) ?? [], sumOf(parts));
      if (own.length > 0) calls.set(id, own);
      else calls.delete(id);
    }
    const outer = containers.get(id);
    if (outer === undefined) continue;
    const whole = [...parts, ...(calls.get(id) ?? [])];
    if (whole.length > 0) below.set(outer, [sumOf([...(below.get(outer) ?? []), ...whole])]);
    const left = (waiting.get(outer) ?? 1) - 1;
    waiting.set(outer, left);
    if (left === 0) ready.push(outer);
  }
}

/** Several spans may tell of one model call. The first with its response id carries it. */
export function oncePerResponse(
  reported: Iterable<readonly [id: string, calls: readonly CallUsage[]]>,
): Map<string, CallUsage[]> {
  const once = new Map<string | symbol, { readonly id: string; readonly call: CallUsage }>();
  for (const [id, calls] of reported) {
    for (const call of calls) {
      const key = call.responseId ?? Symbol();
      const first = once.get(key);
      once.set(key, first ? { ...first, call: mergeUsage(first.call, call) } : { id, call });
    }
  }
  const carried = new Map<string, CallUsage[]>();
  for (const { id, call } of once.values()) addTo(carried, id, call);
  return carried;
}
