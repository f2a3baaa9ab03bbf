import { carriesEdges, type Edge, type IntakeOrigin, type Quoted, quote, type Step } from '@acs/model';
import { quoteOrNull, type Range, type Slice, slice } from '@acs/text';
import { familyIndex } from '../family/family.ts';
import { familyFlows } from '../family/flows.ts';
import { type Holder, holderOf } from '../family/names.ts';
import type { Row } from '../family/order.ts';
import type { KeyedSession } from '../family/session-index.ts';
import { isBypassed } from '../words/run-marks.ts';
import type { EdgeEnd } from '../words/step-ref.ts';
import { edgeEnd } from '../words/step-ref.ts';
import type { Cone } from './cone.ts';

/** The provenance origins that ACS treats as untrusted by default. */
const OUTSIDE_ORIGINS: ReadonlySet<string> = new Set(['retrieved', 'a2a_inbound', 'external', 'tool_output']);
/** The same for text that a flow leads back to, in the words of provenance. */
const OUTSIDE_INTAKE: Partial<Record<IntakeOrigin, string>> = {
  tool: 'tool_output',
  retrieval: 'retrieved',
  memory: 'memory',
  trigger: 'trigger',
};
const ACTION_KINDS: ReadonlySet<string> = new Set([
  'toolCallRequest',
  'memoryStore',
  'skillLoad',
  'subagentStart',
  'agentResponse',
  'action.executed',
]);
/** A longer path keeps half of these at either end. */
const MAX_HOPS = 100;

export interface ConeStep extends EdgeEnd, Holder, Pick<Step, 'verdict' | 'execution'> {
  readonly capability: Quoted | null;
}

export interface Hop extends Pick<Edge, 'role' | 'basis' | 'via'> {
  readonly to: ConeStep;
  /** Hops left out before this one. */
  readonly skipped: number;
}

export interface InputPath {
  readonly origin: Quoted;
  readonly source: Quoted | null;
  /** No provenance names it: text that `entry` took in is in the arguments of the first hop. */
  readonly isByText: boolean;
  /** The earliest of the causes that names it. */
  readonly entry: ConeStep;
  readonly hops: readonly Hop[];
  /** Whether every hop is recorded, the skipped ones too. */
  readonly recorded: boolean;
}

/** A cone in words. Its counts leave out the step that it starts from. */
export interface ConeStory extends Pick<Cone, 'kind' | 'inferred' | 'contained'> {
  readonly origin: ConeStep;
  readonly steps: number;
  readonly sessions: number;
  /** The steps that ran without the Guardian. */
  readonly bypassed: number;
  /** For causes: how each outside input leads to the step. */
  readonly inputs: Slice<InputPath>;
  /** For causes: the latest model call that a framework recorded. Its messages may hold inputs that no step names. */
  readonly modelCall: ConeStep | null;
  /** The actions among the effects, or the later attempts. */
  readonly actions: Slice<ConeStep>;
}

const coneStep = (members: readonly KeyedSession[], row: Row): ConeStep => ({
  ...edgeEnd(row),
  ...holderOf(members, row.member),
  verdict: row.step.verdict,
  execution: row.step.execution,
  capability: quoteOrNull(row.step.facts.capability),
});

interface Input {
  readonly row: Row;
  readonly origin: string;
  readonly sourceId: string | null;
  readonly carries?: Edge;
}

/** Each source once, at its earliest step. Those that the step itself names come first. */
function outsideInputs(reached: readonly Row[], { step }: Row): Input[] {
  const key = ({ origin, sourceId }: { origin: string | null; sourceId: string | null }): string =>
    JSON.stringify([origin, sourceId]);
  const inputs = new Map<string, Input>();
  for (const row of reached) {
    for (const { origin, sourceId } of row.step.provenance) {
      if (origin === null || !OUTSIDE_ORIGINS.has(origin)) continue;
      const input = { row, origin, sourceId };
      if (!inputs.has(key(input))) inputs.set(key(input), input);
    }
  }
  const named = new Set(step.provenance.map(key));
  const entries = [...inputs];
  return [true, false].flatMap((own) => entries.flatMap(([name, input]) => (named.has(name) === own ? [input] : [])));
}

/** Each step whose text the step or one of its causes sent on, once. What the step itself sent comes first. */
function carriedInputs(members: readonly KeyedSession[], cone: Cone, named: readonly Input[]): Input[] {
  const { rowOf } = familyIndex(members);
  const taken = new Set(named.map(({ row }) => row));
  const inputs: Input[] = [];
  for (const stepId of cone.recordedOnly ? [] : cone.steps.keys()) {
    for (const flow of familyFlows(members).in.get(stepId) ?? []) {
      const [row, origin] = [rowOf.get(flow.from ?? ''), flow.origin && OUTSIDE_INTAKE[flow.origin]];
      if (!row || !origin || taken.has(row)) continue;
      taken.add(row);
      inputs.push({ row, origin, sourceId: null, carries: carriesEdges([flow])[0] });
    }
  }
  return inputs;
}

function pathOf({ row, origin, sourceId, carries }: Input, cone: Cone, members: readonly KeyedSession[]): InputPath {
  const { rowOf } = familyIndex(members);
  const edges: Edge[] = [];
  for (let edge = carries ?? cone.steps.get(row.step.id); edge; edge = cone.steps.get(edge.to)) edges.push(edge);
  const recorded = edges.every((edge) => edge.basis === 'recorded');
  const skipped = edges.splice(MAX_HOPS / 2, Math.max(0, edges.length - MAX_HOPS)).length;
  const hops = edges.flatMap(({ role, basis, via, to }, index): Hop[] => {
    const end = rowOf.get(to);
    return end ? [{ role, basis, via, to: coneStep(members, end), skipped: index === MAX_HOPS / 2 ? skipped : 0 }] : [];
  });
  const entry = coneStep(members, row);
  return { origin: quote(origin), source: quoteOrNull(sourceId), isByText: !!carries, entry, hops, recorded };
}

export function tellCone(members: readonly KeyedSession[], cone: Cone, range?: Range): ConeStory {
  const { rows } = familyIndex(members);
  const { kind, origin, inferred, contained } = cone;
  const reached = rows.filter((row) => cone.steps.has(row.step.id));
  const listed = (row: Row): boolean => row !== origin && (kind === 'attempts' || ACTION_KINDS.has(row.step.kind));
  const named = kind === 'causes' ? outsideInputs(reached, origin) : [];
  const inputs = kind === 'causes' ? [...named, ...carriedInputs(members, cone, named)] : [];
  const modelCall = kind === 'causes' && reached.findLast(({ step }) => step.runtime && step.kind === 'modelCall');
  return {
    kind,
    inferred,
    contained,
    origin: coneStep(members, origin),
    steps: reached.length - 1,
    sessions: new Set(reached.map((row) => row.member)).size,
    bypassed: reached.filter((row) => row !== origin && isBypassed(row.step)).length,
    inputs: slice(inputs, (input) => pathOf(input, cone, members), range),
    modelCall: modelCall ? coneStep(members, modelCall) : null,
    actions: slice(kind === 'causes' ? [] : reached.filter(listed), (row) => coneStep(members, row), range),
  };
}
