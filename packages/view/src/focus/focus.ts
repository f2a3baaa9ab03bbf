import { type FamilyIndex, familyIndex } from '../family/family.ts';
import { memoByOwner } from '../family/memo.ts';
import type { Row } from '../family/order.ts';
import type { KeyedSession } from '../family/session-index.ts';
import { isBypassed } from '../words/run-marks.ts';
import { type Cone, coneOf } from './cone.ts';
import { matcherFor } from './find.ts';
import { type FocusQuery, focusQueryOf } from './query.ts';

export const STEP_STATES = ['shown', 'muted', 'hidden'] as const;
export type StepState = (typeof STEP_STATES)[number];

export interface FocusCounts {
  readonly steps: number;
  readonly hidden: number;
  readonly hiddenWithFindings: number;
  readonly hiddenMatches: number;
  /** Steps in the whole family that have findings, and that have witnesses who differ. */
  readonly findings: number;
  readonly disagreements: number;
  /** Tools that ran without the Guardian, and those of them that are hidden. */
  readonly bypassed: number;
  readonly hiddenBypassed: number;
}

export interface Focus {
  /** A view still shows the selected step when this says `hidden`. */
  readonly stateOf: (stepId: string) => StepState;
  readonly isHit: (stepId: string) => boolean;
  /** The matches and the steps with findings that are not hidden, in order. */
  readonly hits: readonly Row[];
  readonly findings: readonly Row[];
  readonly cone: Cone | null;
  readonly counts: FocusCounts;
}

/** One finding stands for every run of a tool without the Guardian, so each of them counts as having it. */
export const isFlagged = ({ marks }: FamilyIndex, { step }: Row): boolean => marks.has(step.id) || isBypassed(step);

function applyFocus(members: readonly KeyedSession[], query: FocusQuery): Focus {
  const family = familyIndex(members);
  const { rows, rowOf, bypassed } = family;
  const matcher = matcherFor(query.find);
  const matches = new Set(matcher ? rows.filter(matcher) : []);
  const cone = query.cone && query.of ? coneOf(members, query.cone, query.of, query.edges === 'recorded') : null;
  const tests = {
    findings: (row: Row): boolean => isFlagged(family, row),
    bypassed: (row: Row): boolean => isBypassed(row.step),
    disagreements: (row: Row): boolean => row.step.disagreements.length > 0,
    matches: (row: Row): boolean => matcher === null || matches.has(row),
  };
  const states = rows.map((row): StepState => {
    if (query.only && !tests[query.only](row)) return 'hidden';
    return !cone || cone.steps.has(row.step.id) ? 'shown' : (query.rest ?? 'muted');
  });
  const visible = (row: Row): boolean => states[row.index] !== 'hidden';
  const marked = rows.filter(tests.findings);
  const [hits, findings] = [[...matches].filter(visible), marked.filter(visible)];
  return {
    stateOf: (stepId) => states[rowOf.get(stepId)?.index ?? -1] ?? 'hidden',
    isHit(stepId) {
      const row = matches.size > 0 ? rowOf.get(stepId) : undefined;
      return row !== undefined && matches.has(row);
    },
    hits,
    findings,
    cone,
    counts: {
      steps: rows.length,
      hidden: rows.length - rows.filter(visible).length,
      hiddenWithFindings: marked.length - findings.length,
      hiddenMatches: matches.size - hits.length,
      findings: marked.length,
      disagreements: rows.filter(tests.disagreements).length,
      bypassed,
      hiddenBypassed: rows.filter((row) => tests.bypassed(row) && !visible(row)).length,
    },
  };
}

const focuses = memoByOwner<readonly KeyedSession[], Focus>(4);

/** Each step's state under a query. Gives the same object while the members and the query are the same. */
export const focusOn = (members: readonly KeyedSession[], query: FocusQuery): Focus =>
  focuses(members, JSON.stringify(focusQueryOf(query)), () => applyFocus(members, query));
