import { type Flow, type Quoted, quote, type Step } from '@acs/model';
import { type Range, type Slice, slice } from '@acs/text';
import { familyIndex } from '../family/family.ts';
import { FLOW_DIRECTIONS, type FlowDirection, familyFlows } from '../family/flows.ts';
import { type Holder, holderOf } from '../family/names.ts';
import type { KeyedSession } from '../family/session-index.ts';
import { type EdgeEnd, edgeEnd } from '../words/step-ref.ts';

export type FlowEnd = EdgeEnd & Holder;

export interface FlowView extends Pick<Flow, 'kind' | 'origin'> {
  /** Names it among the flows into `outlet`, however the session grows. */
  readonly id: string;
  readonly argument: Quoted;
  /** `total` counts its values. Only addresses, hosts and IBANs have `items`. */
  readonly digests: Slice<string>;
  readonly outlet: FlowEnd;
  readonly source: FlowEnd | null;
}

export type FlowCounts = Readonly<Record<FlowDirection | 'values', number>>;

const DIGESTS_SHOWN = 3;

const idOf = ({ kind, origin, from, argument }: Flow): string => [kind, origin, from, argument].join('/');

const flowsAt = (members: readonly KeyedSession[], stepId: string, direction: FlowDirection): readonly Flow[] =>
  familyFlows(members)[direction].get(stepId) ?? [];

const shownDigests = ({ kind, digests }: Flow): string[] =>
  kind === 'identifier' ? [] : digests.slice(0, DIGESTS_SHOWN);

export const findFlow = (members: readonly KeyedSession[], stepId: string, id: string): Flow | undefined =>
  flowsAt(members, stepId, 'in').find((flow) => idOf(flow) === id);

export function stepFlows(
  members: readonly KeyedSession[],
  stepId: string,
  direction: FlowDirection,
  range: Range,
): Slice<FlowView> {
  const { rowOf } = familyIndex(members);
  const endAt = (id: string | null): FlowEnd | null => {
    const row = rowOf.get(id ?? '');
    return row ? { ...edgeEnd(row), ...holderOf(members, row.member) } : null;
  };
  const { items, total } = slice(flowsAt(members, stepId, direction), (flow) => flow, range);
  const views = items.flatMap((flow) => {
    const { kind, origin } = flow;
    const digests = { items: shownDigests(flow), total: flow.digests.length };
    const [outlet, source] = [endAt(flow.stepId), endAt(flow.from)];
    return outlet ? { id: idOf(flow), argument: quote(flow.argument), kind, origin, digests, outlet, source } : [];
  });
  return { items: views, total };
}

/** The digests of a step's addresses, hosts and IBANs, less those that its flows show. */
export function otherValues(members: readonly KeyedSession[], { id, values = [] }: Step): string[] {
  const shown = new Set(FLOW_DIRECTIONS.flatMap((way) => flowsAt(members, id, way).flatMap(shownDigests)));
  return values.filter((digest) => !shown.has(digest));
}

export const flowCounts = (members: readonly KeyedSession[], step: Step): FlowCounts => ({
  in: flowsAt(members, step.id, 'in').length,
  out: flowsAt(members, step.id, 'out').length,
  values: otherValues(members, step).length,
});
