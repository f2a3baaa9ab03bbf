import { type IntakeOrigin, type Quoted, quote, type ValueKind } from '@acs/model';
import type { Slice } from '@acs/text';
import { familyIndex } from '../family/family.ts';
import { familyFlows } from '../family/flows.ts';
import { groupBy, type KeyedSession } from '../family/session-index.ts';
import { type EdgeEnd, edgeEnd } from '../words/step-ref.ts';

export interface FlowBrief {
  /** `null` for the whole, and in an outline. */
  readonly argument: Quoted | null;
  readonly kinds: readonly ValueKind[];
  readonly source: (EdgeEnd & { readonly origin: IntakeOrigin }) | null;
}

const MOST_BRIEFS = 4;

/** A step's first flows, one for each source and, if `withArguments`, each argument. Those with a source lead. */
export function flowBriefs(members: readonly KeyedSession[], stepId: string, withArguments: boolean): Slice<FlowBrief> {
  const flows = familyFlows(members).in.get(stepId) ?? [];
  const groups = groupBy(
    flows.toSorted((a, b) => Number(a.from === null) - Number(b.from === null)),
    ({ argument, origin, from }) => `${from} ${origin} ${withArguments ? argument : ''}`,
  );
  const items = [...groups.values()].slice(0, MOST_BRIEFS).map((group): FlowBrief => {
    const { argument, origin, from } = group[0] ?? {};
    const row = familyIndex(members).rowOf.get(from ?? '');
    return {
      argument: withArguments && argument ? quote(argument) : null,
      kinds: [...new Set(group.map(({ kind }) => kind))],
      source: row && origin ? { ...edgeEnd(row), origin } : null,
    };
  });
  return { items, total: groups.size };
}
