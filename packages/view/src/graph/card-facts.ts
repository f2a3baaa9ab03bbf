import type { Edge } from '@acs/model';
import type { FamilyIndex } from '../family/family.ts';
import type { Row } from '../family/order.ts';
import type { Focus } from '../focus/focus.ts';
import { tokensText } from '../words/run-marks.ts';
import { cardValue, edgeEnd } from '../words/step-ref.ts';
import { stripOf } from './strip.ts';
import type { CardFacts, Overlays } from './types.ts';

/** It leads to a result which reports that a denied step ran. */
export const reportsDeniedRun = ({ rowOf }: FamilyIndex, { role, basis, from, to }: Edge): boolean =>
  role === 'result' &&
  basis === 'recorded' &&
  rowOf.get(to)?.step.facts.exitStatus !== 'blocked' &&
  rowOf.get(from)?.step.denied === true;

interface Setting {
  readonly family: FamilyIndex;
  readonly focus?: Focus | null | undefined;
  readonly overlays: Overlays;
}

export function cardFacts({ family, focus, overlays }: Setting, row: Row, afterDeny: boolean): CardFacts {
  const { step } = row;
  return {
    ...edgeEnd(row),
    ...(family.marks.get(step.id) ?? { severity: null, findingCount: 0 }),
    mutedCount: family.muted.get(step.id) ?? 0,
    hit: focus?.isHit(step.id) ?? false,
    inCone: focus?.cone?.steps.has(step.id) ?? null,
    tokens: step.kind === 'modelCall' ? tokensText(step.usage) : null,
    verdict: step.verdict,
    late: step.late,
    outcome: cardValue(step.facts.exitStatus ?? step.facts.outcome),
    afterDeny,
    strip: stripOf(step, overlays),
  };
}
