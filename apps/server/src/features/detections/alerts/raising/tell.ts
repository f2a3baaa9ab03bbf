import {
  matchesStep,
  quote,
  type SearchedStep,
  type Session,
  type Step,
  searchedSteps,
  severityRank,
} from '@acs/model';
import type { FindingAlert } from '../alert.ts';
import type { Audience } from '../journal/audiences.ts';
import type { Entry } from '../journal/journal.ts';
import { type Told, type Tracked, telling, toldTo } from './ledger.ts';
import type { Placed } from './recognise.ts';

/** All of an alert that is its session's. */
export type About = Pick<FindingAlert, 'at' | 'tenant' | 'sessionKey' | 'sessionId' | 'agent'>;

export interface Standing extends Pick<Placed, 'finding' | 'step'> {
  tracked: Tracked;
  /** Evidence has come, so an audience whose `when` did not hold for it may want it now. */
  readonly isOpen: boolean;
  readonly tags: readonly string[];
}

export function entryOf(
  about: About,
  to: readonly string[],
  said: Pick<FindingAlert, 'activity' | 'uid' | 'finding' | 'tags'>,
  of: Step | undefined,
): Entry {
  const { code, severity, stepId, title, sentence } = said.finding;
  const step = of && {
    requestId: of.requestId === null ? null : quote(of.requestId, LONGEST_ID).value,
    kind: quote(of.kind),
    tool: of.tool === null ? null : quote(of.tool),
    startMs: of.startTimeUnixNano === null ? null : Number(BigInt(of.startTimeUnixNano) / 1_000_000n),
  };
  const finding = { code, severity, stepId, title, sentence };
  return {
    to,
    alert: { type: 'finding', ...about, ...said, finding, step: step ?? null },
    isRuntime: of?.runtime ?? true,
  };
}

/** More than any message shows of an id, so that a sender still sees that it is too long. */
export const LONGEST_ID = 4096;

/** A finding's step as `when` sees it: with that finding alone. One that has no step has just its session's terms. */
function searcherOf(session: Session): (standing: Standing) => SearchedStep {
  let steps: Map<Step | undefined, SearchedStep> | undefined;
  const ofSession: SearchedStep['terms'] = [
    { field: 'session', value: session.id },
    ...(session.agent ? [{ field: 'agent', value: session.agent.name } as const] : []),
  ];
  return ({ finding, step }) => {
    steps ??= new Map(searchedSteps(session).map((each, at) => [session.steps[at], each]));
    const { startMs = null, terms = ofSession } = steps.get(step) ?? {};
    const others = terms.filter(({ field }) => field !== 'finding');
    return {
      startMs,
      severity: severityRank(finding.severity),
      terms: [...others, { field: 'finding', value: finding.code }],
    };
  };
}

interface Telling {
  readonly entries: readonly Entry[];
  readonly people: Told;
  readonly dueAt: number | null;
}

/** Tells each audience what has stood for long enough, and notes that in each `tracked`. `all` is worst first. */
export function tell(
  about: About,
  session: Session,
  all: readonly Standing[],
  audiences: readonly Audience[],
  peopleBefore: Told,
): Telling {
  const searched = searcherOf(session);
  const rankOf = ({ finding }: Standing): number => severityRank(finding.severity);
  const messages = new Map(all.map((each) => [each, { create: [] as string[], update: [] as string[] }]));
  const waiting = new Map(all.map((each) => [each, [] as string[]]));
  let [people, dueAt] = [peopleBefore, Infinity];

  for (const { name, when, since, settleMs, isPeople } of audiences) {
    const knownRank = ({ tracked }: Standing): number => toldTo(isPeople ? peopleBefore : tracked.told, name);
    const wanted = all.filter((each) => {
      const { tracked, isOpen } = each;
      if (rankOf(each) <= knownRank(each) || !(isOpen || tracked.waiting.includes(name))) return false;
      if (toldTo(tracked.told, name) > 0) return true;
      return tracked.receivedAt >= since && (when === undefined || matchesStep(searched(each), when));
    });
    // People wait as long again for a worse finding that is about to settle, rather than get two messages.
    const [worst] = wanted;
    const settlesAt = (each: Standing): number =>
      each.tracked.since + settleMs * (isPeople && worst && rankOf(each) < rankOf(worst) ? 2 : 1);
    const settled = wanted.filter((each) => settlesAt(each) <= about.at);
    const sent = new Set(isPeople ? settled.slice(0, 1) : settled);
    for (const each of sent) {
      const isKnown = toldTo(each.tracked.told, name) > 0;
      messages.get(each)?.[isKnown ? 'update' : 'create'].push(name);
      each.tracked = { ...each.tracked, told: telling(each.tracked.told, name, rankOf(each)) };
      if (isPeople) people = telling(people, name, rankOf(each));
    }
    for (const each of wanted) {
      if (sent.has(each) || (isPeople && rankOf(each) <= toldTo(people, name))) continue;
      waiting.get(each)?.push(name);
      dueAt = Math.min(dueAt, settlesAt(each));
    }
  }

  const entries = all.flatMap((each) => {
    each.tracked = { ...each.tracked, waiting: waiting.get(each) ?? [] };
    const { finding, step, tags, tracked } = each;
    return (['create', 'update'] as const).flatMap((activity) => {
      const to = messages.get(each)?.[activity] ?? [];
      return to.length > 0 ? entryOf(about, to, { activity, uid: tracked.uid, finding, tags }, step) : [];
    });
  });
  return { entries, people, dueAt: dueAt === Infinity ? null : dueAt };
}
