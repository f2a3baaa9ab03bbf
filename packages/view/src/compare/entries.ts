import type { Finding, Step } from '@acs/model';
import { indexOf, type KeyedSession } from '../family/session-index.ts';

/** A step of a session or of one of its subagents, with what else a comparison weighs. */
export interface Entry {
  readonly step: Step;
  readonly member: KeyedSession;
  /** 0 in the session itself. */
  readonly depth: number;
  /** A session's first step also bears those about the whole session. */
  readonly findings: readonly Finding[];
  /** The subagent session that it starts, if that is recorded. */
  readonly started: KeyedSession | undefined;
}

/** One side of a comparison: a session, which comes first, and its subagents. */
export interface Run {
  readonly members: readonly KeyedSession[];
  readonly entries: readonly Entry[];
}

const NONE: readonly Finding[] = [];

function findingsAt({ session }: KeyedSession, step: Step): readonly Finding[] {
  const { findings } = indexOf(session);
  const own = findings.get(step.id) ?? NONE;
  return step === session.steps[0] ? [...own, ...(findings.get(null) ?? NONE)] : own;
}

/**
 * A family's steps, each subagent's whole after the first step that names it. Merged by time, two runs that did the same
 * would differ in how their subagents overlapped.
 */
export function runOf(members: readonly KeyedSession[]): Run {
  const byId = new Map<string | undefined, KeyedSession>(members.map((member) => [member.session.id, member]));
  const waiting = new Set(members);
  const entries: Entry[] = [];
  for (const top of waiting) {
    waiting.delete(top);
    const open = [{ member: top, depth: Number(top !== members[0]), next: 0 }];
    for (let at = open.at(-1); at; at = open.at(-1)) {
      const { member, depth } = at;
      const step = member.session.steps[at.next++];
      if (!step) {
        open.pop();
        continue;
      }
      const starts = step.kind === 'subagentStart';
      const child = starts || step.kind === 'subagentStop' ? byId.get(step.facts.subagentSessionId) : undefined;
      entries.push({ step, member, depth, findings: findingsAt(member, step), started: starts ? child : undefined });
      if (child && waiting.delete(child)) open.push({ member: child, depth: depth + 1, next: 0 });
    }
  }
  return { members, entries };
}
