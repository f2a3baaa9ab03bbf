import {
  BLIND_SPOT_CODES,
  type BlindSpot,
  type ConformanceProblem,
  type Edge,
  type Gap,
  quote,
  type Sentence,
  type Session,
  type SessionOutline,
  type Step,
} from '@acs/model';
import { cyclesOf } from './base/cycles.ts';
import { distinct } from './base/lists.ts';
import { listed, say } from './base/wording.ts';
import { skew } from './conformance/session-problems.ts';

type Outlines = ReadonlyMap<string, SessionOutline>;
type End = SessionOutline['first'];

const VIA = 'acs.subagent.session_id';

const childOf = ({ kind, facts }: Step): string | undefined =>
  kind === 'subagentStart' || kind === 'subagentStop' ? facts.subagentSessionId : undefined;

/** For a session with a step. Records that give none form no session. */
export function outlineOf({ steps }: Session): SessionOutline {
  const [first] = steps;
  const last = steps.at(-1);
  if (first === undefined || last === undefined) throw new RangeError('A session without steps has no outline.');
  const end = ({ id, startTimeUnixNano }: Step): End => ({ id, startTimeUnixNano });
  return {
    first: end(first),
    last: end(last),
    subagents: distinct(steps.map(childOf).filter((id) => id !== undefined)),
  };
}

const knownCycles = new WeakMap<Outlines, ReadonlyMap<string, number>>();

/** Found once for a map of outlines, which every member of a family is linked with. */
function cyclesAmong(outlines: Outlines): ReadonlyMap<string, number> {
  const cycles = knownCycles.get(outlines) ?? cyclesOf(outlines.keys(), (id) => outlines.get(id)?.subagents ?? []);
  knownCycles.set(outlines, cycles);
  return cycles;
}

function lead(cause: End, effect: End): bigint {
  if (cause.startTimeUnixNano === null || effect.startTimeUnixNano === null) return 0n;
  return BigInt(cause.startTimeUnixNano) - BigInt(effect.startTimeUnixNano);
}

/**
 * Adds what takes other sessions to know: `spawns` and `returns`, missing subagents, and cycles and skew across
 * sessions. All are listed in the parent, on its subagent step. `session` comes straight from `analyzeSession`,
 * and `outlines` must not change once it has been passed.
 */
export function linkSubagents(session: Session, outlines: Outlines): Session {
  const steps = session.steps.filter((step) => childOf(step) !== undefined);
  if (steps.length === 0) return session;
  const cycles = cyclesAmong(outlines);
  const cycle = cycles.get(session.id);
  const edges: Edge[] = [];
  const gaps: Gap[] = [];
  const problems: ConformanceProblem[] = [];
  const missing = new Set<string>();

  for (const step of steps) {
    const id = childOf(step) ?? '';
    const spawns = step.kind === 'subagentStart';
    const role = spawns ? 'spawns' : 'returns';
    const child = outlines.get(id);
    if (child === undefined) {
      gaps.push({ stepId: step.id, role, via: VIA, reference: quote(id) });
      missing.add(id);
      continue;
    }
    const [cause, effect] = spawns ? [step, child.first] : [child.last, step];
    edges.push({ from: cause.id, to: effect.id, role, basis: 'recorded', via: VIA });
    const report = (field: string, sentence: Sentence): void => {
      problems.push({
        stepId: step.id,
        kind: field === VIA ? 'cycle' : 'time',
        field,
        sentence,
        records: distinct(step.witnesses.map(({ record }) => record)),
      });
    };
    if (id === session.id) report(VIA, say`This session names itself as its subagent.`);
    else if (spawns && cycle !== undefined && cycles.get(id) === cycle)
      report(VIA, say`The subagent session ${id} leads back to this session.`);
    const early = lead(cause, effect);
    if (early <= 0n) continue;
    if (spawns)
      report('time', say`The subagent session ${id} is timed ${skew(early)} before this step, which starts it.`);
    else report('time', say`This step is timed ${skew(early)} before the last step of the subagent session ${id}.`);
  }

  const spots: BlindSpot[] = [...session.blindSpots];
  if (gaps[0]) {
    const noun = missing.size === 1 ? 'session' : 'sessions';
    const sentence = say`What the subagent ${[noun]} ${listed([...missing])} did: no record has arrived.`;
    spots.push({ code: 'missing_subagent', sentence, stepId: gaps[0].stepId });
  }
  return {
    ...session,
    edges: session.edges.concat(edges),
    gaps: session.gaps.concat(gaps),
    conformance: session.conformance.concat(problems),
    blindSpots: spots.sort((a, b) => BLIND_SPOT_CODES.indexOf(a.code) - BLIND_SPOT_CODES.indexOf(b.code)),
  };
}
