import type { Edge, EdgeBasis, EdgeRole, FindingCode, Session, Verdict } from '@acs/model';
import { type Range, type Slice, slice } from '@acs/text';
import { type Holder, holderOf } from '../family/names.ts';
import { findStep, indexOf, type KeyedSession } from '../family/session-index.ts';
import { nameStep, type StepName } from '../words/step-name.ts';

export const LINK_DIRECTIONS = ['causes', 'effects'] as const;
export type LinkDirection = (typeof LINK_DIRECTIONS)[number];

/** An edge as seen from one of its ends. */
export interface StepLink {
  readonly role: EdgeRole;
  readonly basis: EdgeBasis;
  readonly via: string;
  readonly fails?: FindingCode;
  /** `null` when the other end lies in a session that was not loaded. */
  readonly other:
    | (Holder & {
        readonly inParent: boolean;
        readonly step: StepName;
        readonly verdict: Verdict | null;
      })
    | null;
}

interface Relatives {
  readonly parents: readonly KeyedSession[];
  /** Those that are shown together, with the step's own. */
  readonly family: readonly KeyedSession[];
}

/** Only a session's first and last steps can have an edge from or to a parent session. */
export const mayLinkToParent = ({ steps }: Session, stepId: string): boolean =>
  steps[0]?.id === stepId || steps.at(-1)?.id === stepId;

/** Recorded edges come first. An edge between two sessions is listed in only one of them, so all are searched. */
export function stepLinks(
  home: KeyedSession,
  { parents, family }: Relatives,
  stepId: string,
  direction: LinkDirection,
  range: Range,
): Slice<StepLink> {
  const holders = [...new Map([home, ...parents, ...family].map((each) => [each.key, each])).values()];
  const edges = holders
    .flatMap(({ session }) => indexOf(session)[direction].get(stepId) ?? [])
    .sort((a, b) => Number(a.basis === 'inferred') - Number(b.basis === 'inferred'));

  const otherEnd = (id: string): StepLink['other'] => {
    for (const holder of holders) {
      const step = findStep(holder.session, id);
      if (!step) continue;
      return {
        ...holderOf(family, holder),
        inParent: holder.key !== home.key && parents.some(({ key }) => key === holder.key),
        step: nameStep(step, holder.session),
        verdict: step.verdict,
      };
    }
    return null;
  };
  const link = ({ role, basis, via, from, to, fails }: Edge): StepLink => ({
    ...(fails && { fails }),
    role,
    basis,
    via,
    other: otherEnd(direction === 'causes' ? from : to),
  });
  return slice(edges, link, range);
}
