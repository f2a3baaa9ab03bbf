import { quote, type RuleSettings, severityRank } from '@acs/model';
import type { Store } from '@acs/store';
import { fromParts } from '../../../../engine/sessions/session-parts.ts';
import { type Audience, covers } from '../journal/audiences.ts';
import type { Entry } from '../journal/journal.ts';
import { causesIn } from './causes.ts';
import type { Checkpoint } from './checkpoint.ts';
import type { DatedRule } from './dated-rules.ts';
import { type Ledger, type Ledgers, type Tracked, telling, toldTo } from './ledger.ts';
import { recognise } from './recognise.ts';
import type { Sighting } from './sighting.ts';
import { type About, entryOf, LONGEST_ID, tell } from './tell.ts';
import { track } from './track.ts';

export interface Round {
  readonly store: Store;
  readonly settings: RuleSettings;
  readonly checkpoint: Checkpoint;
  readonly audiences: readonly Audience[];
  readonly ledgers: Ledgers;
  readonly rulesOf: (tenant: string) => Promise<readonly DatedRule[]>;
  readonly now: number;
}

/** For the sessions that records are moving between to catch up with each other. */
export const MOVE_MS = 1000;

/** What was found in another session is that one's from now on. The rest is looked at again. */
function handOver(ledger: Ledger, found: ReadonlySet<Tracked>, now: number): Ledger {
  const quiet = { ...ledger.quiet };
  for (const each of ledger.findings) if (found.has(each)) quiet[each.place] = severityRank('critical');
  const findings = ledger.findings.filter((each) => !found.has(each));
  return { ...ledger, findings, quiet, dueAt: Math.min(ledger.dueAt ?? Infinity, now + MOVE_MS) };
}

/** Brings a session's ledger up to its analysis, and gives what that raises. */
export async function look(round: Round, seen: Sighting): Promise<Entry[]> {
  const { store, checkpoint, ledgers, now } = round;
  const { tenant, key, id, item } = seen;
  const stored = item && (await store.readParts([tenant], key));
  // It has changed again, and is on its way here for that.
  if (stored?.item.revision !== item?.revision) return [];
  const session = await fromParts(id, stored?.parts ?? []);
  const ledger = ledgers.get(key);
  const sighting = { ...seen, ledger };
  const formers = seen.formers.flatMap((former) => ledgers.get(former) ?? []);
  const { present, twins, found } = recognise(session, [...(ledger ? [ledger] : []), ...formers]);
  const causes = causesIn({ ...round, rules: await round.rulesOf(tenant) }, sighting, session);
  const { standing, quiet } = await track(sighting, present, causes, now);

  const audiences = round.audiences.filter((each) => covers(each, tenant));
  const about: About = {
    ...{ at: now, tenant, sessionKey: key, sessionId: quote(id, LONGEST_ID).value },
    agent: session.agent && quote(session.agent.name),
  };
  let people = ledger?.people ?? [];
  for (const [name, rank] of formers.flatMap((each) => each.people)) people = telling(people, name, rank);
  const told = tell(about, session, standing, audiences, people);

  const entries = [...told.entries];
  const leaving: Tracked[] = [];
  const mayHaveMoved = item === undefined || seen.departed !== ledger?.departed;
  const missing = ledger?.findings.filter((each) => !found.has(each) && each.told.length > 0) ?? [];
  const steps = new Map(
    missing.length > 0
      ? session.steps.flatMap((step) => [step.id, ...(step.aliases ?? [])].map((id) => [id, step]))
      : [],
  );
  for (const each of missing) {
    if (each.goneAt === undefined && !(await causes.isCleared(each))) continue;
    const goneAt = each.goneAt ?? (mayHaveMoved ? now : undefined);
    const to = audiences.flatMap(({ name, isPeople }) => (!isPeople && toldTo(each.told, name) > 0 ? name : []));
    const said = {
      uid: each.uid,
      finding: { ...each, sentence: [] },
      tags: causes.ruleOf(each.code)?.rule.tags ?? [],
    };
    if (goneAt !== undefined && checkpoint.followedAt < goneAt + MOVE_MS) leaving.push({ ...each, goneAt });
    else if (to.length > 0)
      entries.push(entryOf(about, to, { activity: 'close', ...said }, steps.get(each.stepId ?? '')));
  }

  for (const former of seen.formers) {
    const theirs = ledgers.get(former);
    if (theirs && (seen.hasNewEvidence || theirs.findings.some((each) => found.has(each))))
      ledgers.set({ tenant, key: former }, handOver(theirs, found, now));
  }
  const findings = [...standing.map(({ tracked }) => tracked), ...twins, ...leaving];
  const isEmpty = findings.length + present.length === 0 && (item === undefined || told.people.length === 0);
  const next: Ledger = {
    ...{ revision: item?.revision ?? 0, records: seen.records, departed: seen.departed },
    // Until a rebuild or a removal has been followed by a good analysis, the session has the one from before.
    basis: ledger && (seen.isDirty || item?.analysisError) && !seen.hasNewEvidence ? ledger.basis : seen.basis,
    ...{ findings, quiet, people: told.people },
    dueAt: leaving.length > 0 ? Math.min(told.dueAt ?? Infinity, now + MOVE_MS) : told.dueAt,
  };
  ledgers.set(seen, isEmpty ? undefined : next);
  return entries;
}
