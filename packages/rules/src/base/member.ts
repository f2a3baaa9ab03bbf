import { type ContentOf, contentIn, type Witness } from '@acs/analysis';
import {
  asItLooks,
  type SearchedStep,
  type Session,
  type Step,
  searchedSteps,
  severityRank,
  type Term,
} from '@acs/model';
import { type Alike, alikeFinder } from './alike.ts';
import type { Condition } from './condition.ts';

export interface Reading {
  /** With the built-in findings alone, and none muted. */
  readonly session: Session;
  /** All of its records. They may be left out where `isTakenBy` says that no rule reads them. */
  readonly witnesses: readonly Witness[];
  /** Saves working them out again. */
  readonly searched?: readonly SearchedStep[];
}

/** A step's terms, in each of the ways in which they can be taken. */
export interface Terms {
  readonly recorded: SearchedStep;
  /** Where a name has invisible or unusual characters: with each as it looks. */
  readonly seen: SearchedStep | null;
  /** Less what rests on the agent's word alone; `null` if all of it does. */
  readonly vouched: SearchedStep | null;
  readonly alike?: Alike | undefined;
}

export interface Strings {
  readonly strings: readonly string[];
  readonly isWhole: boolean;
}

export interface Node extends Terms {
  readonly step: Step;
  readonly member: Member;
  /** Its content as patterns see it, once one has asked. `null` if none is recorded. */
  arguments?: Strings | null;
  result?: Strings | null;
}

/** A session as rules and mutes see it. */
export interface Member {
  readonly session: Session;
  readonly nodes: readonly Node[];
  /** Its tenant, and its findings that are about no step. */
  readonly own: Terms;
  readonly contentOf: ContentOf;
  readonly alikeOf: ReturnType<typeof alikeFinder>;
}

/** Neither a disguise nor anything that the agent adds gets a step out of a rule. */
export function accuses(condition: Condition, terms: Terms): boolean {
  const { alike, recorded, seen } = terms;
  if (alike?.asked === condition) return alike.answer;
  const { test, excludes, asksId } = condition;
  const vouched = excludes ? terms.vouched : null;
  const answer =
    test(recorded) || (seen !== null && test(seen)) || (vouched !== null && vouched !== recorded && test(vouched));
  if (alike && !asksId) {
    alike.asked = condition;
    alike.answer = answer;
  }
  return answer;
}

/** Nor does either of them get it an excuse. */
export const excuses = ({ test, excludes }: Condition, { recorded, seen, vouched }: Terms): boolean =>
  vouched !== null && test(vouched) && (!excludes || (test(recorded) && test(seen ?? recorded)));

const isLookalike = ({ field, value }: Term): boolean => field === 'is' && value === 'lookalike';

function seenOf(recorded: SearchedStep): SearchedStep | null {
  const last = recorded.terms.at(-1);
  if (last === undefined || !isLookalike(last)) return null;
  return { ...recorded, terms: recorded.terms.map(({ field, value }) => ({ field, value: asItLooks(value) })) };
}

function vouchedOf(recorded: SearchedStep, { agentOnly, agent }: Step, session: Session): SearchedStep | null {
  if (agentOnly === true) return null;
  const isNameClaimed = agent === undefined && session.agent?.agentOnly === true;
  if (agentOnly === undefined && !isNameClaimed) return recorded;
  const claimed = new Set(agentOnly?.map(({ field, value }) => `${field} ${value}`));
  const stands = ({ field, value }: Term): boolean =>
    !(isNameClaimed && field === 'agent') && (claimed.size === 0 || !claimed.has(`${field} ${value}`));
  return { ...recorded, terms: recorded.terms.filter(stands) };
}

class StepNode implements Node {
  readonly step: Step;
  readonly member: Member;
  readonly recorded: SearchedStep;
  readonly seen: SearchedStep | null;
  arguments: Strings | null | undefined;
  result: Strings | null | undefined;
  private sort: Alike | undefined;
  private known: SearchedStep | null | undefined;

  constructor(step: Step, recorded: SearchedStep, member: Member) {
    this.step = step;
    this.member = member;
    this.recorded = recorded;
    this.seen = seenOf(recorded);
  }

  get alike(): Alike {
    this.sort ??= this.member.alikeOf(this.step, this.recorded);
    return this.sort;
  }

  /** Few rules ask for it. */
  get vouched(): SearchedStep | null {
    if (this.known === undefined) this.known = vouchedOf(this.recorded, this.step, this.member.session);
    return this.known;
  }
}

export function memberOf({ session, witnesses, searched = searchedSteps(session) }: Reading, tenant: string): Member {
  const findings = session.findings.filter(({ stepId }) => stepId === null);
  const terms: Term[] = [
    { field: 'tenant', value: tenant },
    { field: 'session', value: session.id },
    ...findings.map(({ code }): Term => ({ field: 'finding', value: code })),
  ];
  const recorded = { startMs: null, severity: severityRank(session.findings[0]?.severity ?? null), terms };
  let content: ContentOf | undefined;
  const nodes: Node[] = [];
  const member: Member = {
    session,
    nodes,
    own: { recorded, seen: null, vouched: recorded },
    alikeOf: alikeFinder(),
    contentOf(step, side) {
      content ??= contentIn(session.steps, witnesses);
      return content(step, side);
    },
  };
  for (const step of session.steps) nodes.push(new StepNode(step, searched[nodes.length] as SearchedStep, member));
  return member;
}

export function guardianTimeOf({ witnesses }: Step): bigint | null {
  let first: bigint | null = null;
  for (const { party, startTimeUnixNano: start } of witnesses) {
    const time: bigint | null = party === 'guardian' && start !== null ? BigInt(start) : first;
    if (first === null || (time !== null && time < first)) first = time;
  }
  return first;
}

/** By the Guardian's clock where it has one, so that the agent cannot move a step into a window or out of it. */
export const timeOf = (step: Step): bigint | null =>
  guardianTimeOf(step) ?? (step.startTimeUnixNano === null ? null : BigInt(step.startTimeUnixNano));
