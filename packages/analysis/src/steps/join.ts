import { type Party, RECORD_FORMATS, type StepFacts, VERDICTS, type Verdict } from '@acs/model';
import { addTo, compare, distinct, distinctBy, firstOf, gather, NONE } from '../base/lists.ts';
import { worstPosture } from '../witness/failures.ts';
import { contentsOf } from '../witness/read-event.ts';
import { isGuardian, type Witness } from '../witness/witness.ts';
import { ownStepId, stepIdOf } from './step-id.ts';
import type { StepState } from './step-state.ts';

const TRUST: Readonly<Record<Party, number>> = { guardian: 0, unknown: 1, agent: 2 };

/** The Guardian first and the agent last. Every tie is broken by content, never by arrival. */
const byTrust = (a: Witness, b: Witness): number =>
  TRUST[a.party] - TRUST[b.party] ||
  RECORD_FORMATS.indexOf(a.format) - RECORD_FORMATS.indexOf(b.format) ||
  compare(a.time, b.time) ||
  compare(a.record, b.record) ||
  Number(b.partyConfigured) - Number(a.partyConfigured);

function withoutRepeats(witnesses: Witness[]): readonly Witness[] {
  if (witnesses.length === 1) return witnesses;
  return witnesses
    .sort(byTrust)
    .filter(
      (witness, index, all) => witness.record !== all[index - 1]?.record || witness.party !== all[index - 1]?.party,
    );
}

export const kindOf = (witnesses: readonly Witness[]): string | null =>
  firstOf(witnesses, (witness) => (witness.kindFromClass ? null : witness.kind)) ??
  firstOf(witnesses, ({ kind }) => kind);

export const toolOf = (witnesses: readonly Witness[]): string | null => firstOf(witnesses, ({ tool }) => tool);

export function earliest(witnesses: readonly Witness[]): bigint | null {
  let first: bigint | null = null;
  for (const { time } of witnesses) if (compare(time, first) < 0) first = time;
  return first;
}

/** A defer yields to another verdict from its own party or from the Guardian. Two unknown parties are not one. */
function remainingVerdicts(witnesses: readonly Witness[]): readonly Verdict[] {
  const decisions = gather(witnesses, (witness) => witness.decisions);
  if (decisions.length < 2) return decisions[0] ? [decisions[0].verdict] : NONE;
  const resolvers = new Set<Party>();
  for (const { party, decisions } of witnesses) {
    if (party !== 'unknown' && decisions.some(({ verdict }) => verdict !== 'defer')) resolvers.add(party);
  }
  const remaining = new Set<Verdict>();
  for (const { party, decisions } of witnesses) {
    const resolved = resolvers.has('guardian') || resolvers.has(party);
    for (const { verdict } of decisions) if (verdict !== 'defer' || !resolved) remaining.add(verdict);
  }
  return VERDICTS.filter((verdict) => remaining.has(verdict));
}

function factsOf(witnesses: readonly Witness[]): StepFacts {
  if (witnesses.length === 1 && witnesses[0]) return witnesses[0].facts;
  return witnesses.reduceRight<StepFacts>((facts, witness) => Object.assign(facts, witness.facts), {});
}

/** One witness that calls it a result, or that gives a ref and no kind, is enough: relabelling cannot undo a run. */
const reportsResult = ({ kind, refs }: Witness): boolean =>
  kind === 'toolCallResult' || (kind === null && refs.length > 0);

function joinStep(id: string, requestId: string | null, group: Witness[]): StepState {
  const allWitnesses = withoutRepeats(group);
  const isAcs = (witness: Witness): boolean => witness.format !== 'decision';
  const family = allWitnesses.some(isAcs) ? 'acs' : 'decision';
  const witnesses = family === 'decision' || allWitnesses.every(isAcs) ? allWitnesses : allWitnesses.filter(isAcs);
  // `group` is sorted by now, and still has its repeats.
  const events = allWitnesses.every(isAcs) ? NONE : contentsOf(group);
  const executed = family === 'decision' && events.some(({ type }) => type === 'action.executed');
  const verdicts = remainingVerdicts(witnesses);
  const verdict = verdicts[0] ?? null;
  const guardianKind = witnesses.length > 1 ? kindOf(witnesses.filter(isGuardian)) : null;
  const failures = distinctBy(gather(witnesses, (witness) => witness.failures));
  return {
    id,
    requestId,
    family,
    witnesses,
    allWitnesses,
    events,
    // A second content under the same id cannot make an execution look like something else.
    kind: executed ? 'action.executed' : (guardianKind ?? kindOf(witnesses) ?? 'unknown'),
    tool: toolOf(witnesses),
    facts: factsOf(witnesses),
    time: earliest(allWitnesses),
    verdicts,
    verdict,
    failures,
    posture: failures.length === 0 ? null : worstPosture(failures.map(({ posture }) => posture)),
    late: verdict !== null && failures.some((failure) => failure.class === 'timeout'),
    refs: witnesses.some(reportsResult) ? distinct(gather(witnesses, (witness) => witness.refs)) : NONE,
    position: 0,
    causes: [],
    gaps: [],
    turn: null,
    denied: verdict === 'deny' || witnesses.some(({ substitution }) => substitution === 'deny'),
    askEnding: null,
    rejectedBy: null,
    shadow: witnesses.some(({ shadow }) => shadow),
    execution: null,
    run: null,
  };
}

type Timed = Pick<StepState, 'time' | 'requestId' | 'id'>;

export const byTime = (a: Timed, b: Timed): number =>
  compare(a.time, b.time) || compare(a.requestId, b.requestId) || compare(a.id, b.id);

/** Joins witnesses into steps, listed by earliest record time. */
export function joinSteps(sessionId: string, witnesses: readonly Witness[]): readonly StepState[] {
  const requests = new Map<string, Witness[]>();
  const others = new Map<string, Witness[]>();
  for (const witness of witnesses) {
    if (witness.requestId === null) addTo(others, ownStepId(sessionId, witness), witness);
    else addTo(requests, witness.requestId, witness);
  }
  const steps: StepState[] = [];
  for (const [requestId, group] of requests) steps.push(joinStep(stepIdOf(sessionId, requestId), requestId, group));
  for (const [id, group] of others) steps.push(joinStep(id, null, group));
  steps.sort(byTime).forEach((step, position) => {
    step.position = position;
  });
  return steps;
}
