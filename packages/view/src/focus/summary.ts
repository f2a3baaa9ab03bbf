import { familyIndex } from '../family/family.ts';
import type { Row } from '../family/order.ts';
import type { KeyedSession } from '../family/session-index.ts';
import { isBypassed } from '../words/run-marks.ts';
import type { StepRef } from '../words/step-ref.ts';
import { stepRef } from '../words/step-ref.ts';
import { type FocusCounts, focusOn, isFlagged } from './focus.ts';
import type { FocusQuery } from './query.ts';

/** Where a step stands among some others. `previous` and `next` go round at either end. */
export interface Walk {
  readonly total: number;
  /** From 1, or `null` if the step is not one of them. */
  readonly position: number | null;
  readonly previous: StepRef | null;
  readonly next: StepRef | null;
}

export interface FocusSummary {
  readonly counts: FocusCounts;
  readonly matches: Walk;
  readonly findings: Walk;
}

function walk(rows: readonly Row[], from: number): Walk {
  const before = rows.findLastIndex((row) => row.index < from) + 1;
  const here = rows[before]?.index === from;
  const ref = (index: number): StepRef | null => {
    const row = rows.at(index % rows.length);
    return row ? stepRef(row) : null;
  };
  const position = here ? before + 1 : null;
  return { total: rows.length, position, previous: ref(before - 1), next: ref(position ?? before) };
}

export function summarizeFocus(members: readonly KeyedSession[], query: FocusQuery, stepId = ''): FocusSummary {
  const { counts, hits, findings, stateOf, isHit } = focusOn(members, query);
  const family = familyIndex(members);
  const selected = family.rowOf.get(stepId);
  const from = selected?.index ?? -1;
  // Every view shows the selected step, so it does not count as hidden.
  const spared = selected !== undefined && stateOf(stepId) === 'hidden';
  return {
    counts: {
      ...counts,
      hidden: counts.hidden - Number(spared),
      hiddenWithFindings: counts.hiddenWithFindings - Number(spared && isFlagged(family, selected)),
      hiddenBypassed: counts.hiddenBypassed - Number(spared && isBypassed(selected.step)),
      hiddenMatches: counts.hiddenMatches - Number(spared && isHit(stepId)),
    },
    matches: walk(hits, from),
    findings: walk(findings, from),
  };
}
