import type { EdgeBasis, EdgeRole, FindingCode, Posture, Quoted, RunMark, Severity, Verdict } from '@acs/model';
import type { EdgeEnd, StepRef } from '../words/step-ref.ts';
import type { Stretch } from './fold-state.ts';

export interface Overlays {
  readonly bypasses: boolean;
  readonly failures: boolean;
  readonly provenance: boolean;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** The second line of a card: why it has no verdict, or why its verdict cannot be taken at face value. */
export type CardStrip =
  | {
      readonly type: 'failure';
      readonly class: Quoted | null;
      readonly otherClasses: number;
      readonly posture: Posture;
      readonly notEnforced: boolean;
    }
  | { readonly type: 'not_enforced'; readonly because: 'shadow' | 'ran' | 'other' }
  | { readonly type: 'bypass' | 'quiet'; readonly marks: readonly RunMark[] }
  | { readonly type: 'rejected'; readonly reason: Quoted | null };

/** What a step's card says, wherever it is drawn. */
export interface CardFacts extends EdgeEnd {
  /** Whether it matches the words to find. */
  readonly hit: boolean;
  /** `null` while there is no cone. */
  readonly inCone: boolean | null;
  /** A model call's, in words. */
  readonly tokens: string | null;
  readonly verdict: Verdict | null;
  readonly late: boolean;
  /** A result's exit status, or how a turn or subagent ended. */
  readonly outcome: Quoted | null;
  /** A result which reports that a denied step ran. */
  readonly afterDeny: boolean;
  readonly strip: CardStrip | null;
  readonly severity: Severity | null;
  readonly findingCount: number;
  /** Of findings beside those. */
  readonly mutedCount: number;
}

export interface GraphCard extends CardFacts, Box {
  readonly row: number;
  /** Its place among all steps, folded ones included, from 0. */
  readonly position: number;
  /** Its edges that are drawn only while it is selected. */
  readonly undrawnEdges: number;
}

export interface FoldContent extends Stretch {
  /** An `open` one heads what it held. A `hidden` one stands for steps that a filter hides. */
  readonly type: 'closed' | 'open' | 'hidden';
  /** Whether it lies inside an open one. */
  readonly part: boolean;
  readonly steps: number;
  /** The whole turns of the page's own session. */
  readonly turns: number;
  readonly firstTurn: number | null;
  readonly subagents: number;
  readonly findings: number;
  /** Muted findings, which are not among those. */
  readonly muted: number;
  readonly severity: Severity | null;
  readonly disagreements: number;
  /** Those that a framework recorded. */
  readonly modelCalls: number;
  readonly toolCalls: number;
  /** Only a filter can hide these. */
  readonly bypassed: number;
  /** Its steps in sessions with no ACS record. */
  readonly notGoverned: number;
}

export interface GraphFold extends FoldContent, Box {
  readonly row: number;
  readonly position: number;
}

export interface OverviewBar {
  readonly steps: number;
  readonly severity: Severity | null;
  readonly bypassed: boolean;
  /** Whether it has a match, or a step of the cone. */
  readonly singledOut: boolean;
}

export interface NoteLine {
  /** A source's origin; `null` for a reference. */
  readonly origin: Quoted | null;
  readonly value: Quoted | null;
}

/** What stands beside a step and is not one: its new sources, its missing references, a session outside the view. */
export interface GraphNote extends StepRef, Box {
  readonly id: string;
  readonly type: 'sources' | 'missing' | 'outside';
  readonly role: EdgeRole | null;
  /** The field that it comes from. */
  readonly via: string;
  readonly lines: readonly NoteLine[];
  readonly hiddenLines: number;
  /** Later steps with the same missing reference, which get no note of their own. */
  readonly laterSteps: number;
  readonly points: readonly Point[];
}

export interface GraphFrame extends Box, Stretch {
  readonly id: string;
  /** Its turn's place in the session, from 1. */
  readonly turn: number;
  readonly continued: boolean;
  /** Whether any step is in it by its time alone. */
  readonly inferred: boolean;
}

/** The stretch of a lane that one session takes, from its first card to its last. */
export interface GraphLane extends Box {
  readonly sessionKey: string;
  readonly sessionId: Quoted;
  readonly agent: Quoted | null;
  /** Whether that is only the emitting service's name. */
  readonly fromService: boolean;
  readonly subagent: boolean;
}

export interface GraphEdge {
  readonly id: string;
  readonly from: EdgeEnd;
  readonly to: EdgeEnd;
  readonly role: EdgeRole;
  readonly basis: EdgeBasis;
  readonly via: string;
  /** The finding which says that it does not bear what it should. */
  readonly fails?: FindingCode;
  /** The one source that a provenance edge can concern, if there is just one; or a role that is none of ours. */
  readonly source: Quoted | null;
  /** Whether both ends are in the cone; `null` while there is none. */
  readonly inCone: boolean | null;
  /** Joined by horizontal and vertical lines. */
  readonly points: readonly Point[];
  /** Which side of this point the label takes. `null` where there is no room. */
  readonly label: (Point & { readonly side: 'left' | 'right' }) | null;
}

export interface GraphSelection extends StepRef, Box {
  readonly row: number;
  readonly position: number;
  /** The nearest steps that have a card. */
  readonly previous: StepRef | null;
  readonly next: StepRef | null;
  /** Its edges past the cap on one selection. */
  readonly hiddenEdges: number;
}

/** Consecutive rows and all that is drawn beside them. Its size does not grow with the session's. */
export interface GraphWindow {
  readonly extent: {
    readonly rows: number;
    readonly steps: number;
    readonly folded: number;
    readonly hidden: number;
    readonly bypassed: number;
    readonly width: number;
    readonly height: number;
    readonly first: StepRef | null;
    readonly last: StepRef | null;
  };
  /** The heights between which it is complete. */
  readonly top: number;
  readonly bottom: number;
  readonly cards: readonly GraphCard[];
  readonly folds: readonly GraphFold[];
  readonly overview: readonly OverviewBar[];
  readonly notes: readonly GraphNote[];
  readonly frames: readonly GraphFrame[];
  readonly lanes: readonly GraphLane[];
  readonly edges: readonly GraphEdge[];
  /** `null` if the step asked for is not in the graph. It need not be among the cards. */
  readonly selection: GraphSelection | null;
}
