import type { Edge, EdgeBasis, EdgeRole, FindingCode, Session, Verdict } from '@acs/model';
import { type Range, type Slice, slice } from '@acs/text';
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
  readonly other: {
    readonly sessionKey: string;
    readonly inParent: boolean;
    readonly step: StepName;
    readonly verdict: Verdict | null;
  } | null;
}

interface Relatives {
  readonly parents: readonly KeyedSession[];
  readonly subagents: readonly KeyedSession[];
}

/** Only a session's first and last steps can have an edge from or to a parent session. */
export const mayLinkToParent = ({ steps }: Session, stepId: string): boolean =>
  steps[0]?.id === stepId || steps.at(-1)?.id === stepId;

/** Recorded edges come first. An edge between two sessions is listed in the parent, so parents are searched too. */
export function stepLinks(
  home: KeyedSession,
  relatives: Relatives,
  stepId: string,
  direction: LinkDirection,
  range: Range,
): Slice<StepLink> {
  const parents = relatives.parents.filter(({ key }) => key !== home.key);
  const edges = [home, ...parents]
    .flatMap(({ session }) => indexOf(session)[direction].get(stepId) ?? [])
    .sort((a, b) => Number(a.basis === 'inferred') - Number(b.basis === 'inferred'));
  const holders = [home, ...relatives.subagents, ...parents];

  const otherEnd = (id: string): StepLink['other'] => {
    for (const holder of holders) {
      const step = findStep(holder.session, id);
      if (!step) continue;
      return {
        sessionKey: holder.key,
        inParent: parents.includes(holder),
        step: nameStep(step),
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
