import { type Flow, flowsAcross, mayCarryAcross, VALUE_KINDS } from '@acs/model';
import { inOrderOfTime } from './crossings.ts';
import { memoByOwner } from './memo.ts';
import { groupBy, type KeyedSession } from './session-index.ts';

export const FLOW_DIRECTIONS = ['in', 'out'] as const;
/** Into a step's arguments, or out of what it took in. */
export type FlowDirection = (typeof FLOW_DIRECTIONS)[number];

type FlowsByStep = Readonly<Record<FlowDirection, ReadonlyMap<string | null, readonly Flow[]>>>;

/** A value that a session above took in is no longer one without a source. */
function allFlows(members: readonly KeyedSession[]): Flow[] {
  const own = members.flatMap(({ session }) => session.flows);
  if (!mayCarryAcross(members)) return own;
  const across = flowsAcross(members, inOrderOfTime(members)).map(({ flow }) => flow);
  const traced = new Set(across.flatMap(({ stepId, digests }) => digests.map((digest) => `${stepId} ${digest}`)));
  const rest = own.flatMap((flow) => {
    if (flow.from !== null) return flow;
    const digests = flow.digests.filter((digest) => !traced.has(`${flow.stepId} ${digest}`));
    return digests.length > 0 ? { ...flow, digests } : [];
  });
  return [...across, ...rest];
}

const known = memoByOwner<readonly KeyedSession[], FlowsByStep>(1);

/** The flows of sessions that are shown together, with those between them. Destinations come first. */
export const familyFlows = (members: readonly KeyedSession[]): FlowsByStep =>
  known(members, '', () => {
    const flows = allFlows(members).sort((a, b) => VALUE_KINDS.indexOf(a.kind) - VALUE_KINDS.indexOf(b.kind));
    return { in: groupBy(flows, ({ stepId }) => stepId), out: groupBy(flows, ({ from }) => from) };
  });
