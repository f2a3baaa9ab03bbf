import { type CustomCode, type Filter, type Finding, type Interval, type QueueItem, quote } from '@acs/model';
import type { Store, Tenants } from '@acs/store';
import type { Example } from '../../../engine/analysis/backtest.ts';
import type { LoadedSession } from '../../../engine/sessions/sessions.ts';
import { narrowed } from '../../../platform/http/search.ts';

const SHOWN = 10;
const SORTED = 100;

/** A time from which on a few more sessions start than are shown. */
async function recentFrom(store: Store, tenants: Tenants, filter: Filter): Promise<number | undefined> {
  let period: Interval = {};
  for (let later = 0; ; ) {
    const within = narrowed(filter, { op: 'started', ...period });
    const span = await store.startSpan(tenants, within);
    if (span === null) return period.from;
    const widthMs = Math.ceil((span.last - span.first + 1) / SORTED);
    const buckets = (await store.countStarts(tenants, widthMs, within)).toReversed();
    const edge = buckets
      .map(({ start, critical, failures, other }) => ({ start, count: critical + failures + other }))
      .find(({ count }) => {
        if (later + count >= SHOWN) return true;
        later += count;
        return false;
      });
    if (!edge || later + edge.count <= SORTED || widthMs === 1) return edge?.start;
    period = { from: edge.start, to: Math.min(edge.start + widthMs, period.to ?? Number.POSITIVE_INFINITY) };
  }
}

/** A store lists the worst first, which would keep a new match out of sight behind older, worse sessions. */
export async function newestSessions(
  store: Store,
  tenants: Tenants,
  filter: Filter,
): Promise<{ items: QueueItem[]; total: number }> {
  const total = await store.countSessions(tenants, filter);
  const from = total > SORTED ? await recentFrom(store, tenants, filter) : undefined;
  const recent = from === undefined ? filter : narrowed(filter, { op: 'started', from });
  const { items } = await store.listSessions(tenants, { filter: recent, limit: SORTED });
  const startOf = (item: QueueItem): number => Number(item.startTimeUnixNano ?? 0);
  return { items: items.toSorted((a, b) => startOf(b) - startOf(a)).slice(0, SHOWN), total };
}

interface Match extends Example {
  readonly findings: number;
  readonly isMuted: boolean;
}

/** A session's latest finding of a rule, and how many it has. Nothing if it has lost them since it was listed. */
export function latestMatch({ item, session }: LoadedSession, code: CustomCode): Match[] {
  const own = session.findings.filter((finding) => finding.code === code);
  const byStep = new Map<string | null, Finding>(own.map((finding) => [finding.stepId, finding]));
  const step = session.steps.findLast(({ id }) => byStep.has(id));
  const finding = step && byStep.get(step.id);
  if (!step || !finding) return [];
  const start = step.startTimeUnixNano;
  return [
    {
      sessionKey: item.key,
      sessionId: quote(session.id),
      agent: item.agent?.name ?? null,
      stepId: step.id,
      startMs: start === null ? null : Number(BigInt(start) / 1_000_000n),
      severity: finding.severity,
      sentence: finding.sentence,
      findings: own.length,
      isMuted: finding.mute !== undefined,
    },
  ];
}
