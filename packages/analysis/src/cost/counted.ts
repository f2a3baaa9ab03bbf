import type { Amounts, Session, Usage } from '@acs/model';
import { perSession } from '../base/session-index.ts';
import { mergeUsage } from '../witness/read-usage.ts';

export const plus = (a: string | null, b: string | null): string | null =>
  a === null || b === null ? (a ?? b) : String(BigInt(a) + BigInt(b));

const excess = (whole: string | null, parts: string | null): string | null =>
  whole === null || parts === null ? whole : String(BigInt(whole) > BigInt(parts) ? BigInt(whole) - BigInt(parts) : 0);

const combine = (a: Amounts, b: Amounts, by: typeof plus): Amounts => ({
  inputTokens: by(a.inputTokens, b.inputTokens),
  outputTokens: by(a.outputTokens, b.outputTokens),
  costMicroUsd: by(a.costMicroUsd, b.costMicroUsd),
});

/** Two parties may each have a span of their own for one model call. The first step with its response id carries it. */
function oncePerResponse({ steps }: Session): Map<string, Usage> {
  const usages = new Map<string, Usage>();
  const carriers = new Map<string | undefined, string>();
  for (const { id, usage } of steps) {
    if (usage === undefined) continue;
    const carrier = carriers.get(usage.responseId) ?? id;
    if (usage.responseId !== undefined) carriers.set(usage.responseId, carrier);
    usages.set(carrier, mergeUsage(usages.get(carrier) ?? usage, usage));
  }
  return usages;
}

/** A span that contains others reports their sum too, so only what it adds is its own. */
function withoutSums({ steps, edges }: Session, usages: Map<string, Usage>): void {
  const containers = new Map<string, string>();
  for (const { from, to, role, basis } of edges) {
    if (role === 'contains' && basis === 'recorded' && from !== to) containers.set(to, from);
  }
  const below = new Map<string, Amounts>();
  for (const { id } of steps.toReversed()) {
    const [usage, parts] = [usages.get(id), below.get(id)];
    let whole: Amounts | undefined = usage ?? parts;
    if (usage && parts) {
      const own = combine(usage, parts, excess);
      whole = combine(own, parts, plus);
      if (Object.values(own).every((amount) => amount === null || amount === '0')) usages.delete(id);
      else usages.set(id, { ...usage, ...own });
    }
    const container = containers.get(id);
    if (whole === undefined || container === undefined) continue;
    const siblings = below.get(container);
    below.set(container, siblings ? combine(siblings, whole, plus) : whole);
  }
}

/** By step id, what each step adds to its session's cost. */
export const countedUsage = perSession((session): ReadonlyMap<string, Usage> => {
  const usages = oncePerResponse(session);
  if (usages.size === 0) return usages;
  withoutSums(session, usages);
  for (const { to, role, statedRole } of session.edges) {
    const usage = role === 'retry' || statedRole?.value === 'retry' ? usages.get(to) : undefined;
    if (usage) usages.set(to, { ...usage, retry: true });
  }
  return usages;
});
