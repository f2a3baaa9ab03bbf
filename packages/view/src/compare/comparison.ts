import type { Session, Step } from '@acs/model';
import { type Slice, slice } from '@acs/text';
import { indexOf } from '../family/session-index.ts';
import { align } from './align.ts';
import { ASPECT_NAMES, ASPECTS, type Aspect, type Reading, subjectOf } from './aspects.ts';
import { type Difference, differences } from './summary.ts';

/** Two steps that stand side by side, or one with none across from it. */
export interface Pair {
  readonly a: Step | null;
  readonly b: Step | null;
  readonly changes: readonly Aspect[];
  /** It has no finding, no subagent, and no difference that an earlier pair has not shown. */
  readonly quiet: boolean;
}

export interface ComparisonSummary {
  readonly counts: Readonly<Record<'same' | 'changed' | 'onlyA' | 'onlyB', number>>;
  readonly coarse: boolean;
  /** `pairs` counts the pairs of steps that differ on it. */
  readonly aspects: readonly {
    readonly aspect: Aspect;
    readonly pairs: number;
    readonly differences: Slice<Difference>;
  }[];
}

export interface Comparison {
  readonly a: Session;
  readonly b: Session;
  readonly pairs: readonly Pair[];
  readonly summary: ComparisonSummary;
}

const DIFFERENCES = { offset: 0, limit: 20 };
const NO_CHANGES: readonly Aspect[] = [];

const shapeOf = ({ steps }: Session): string[] =>
  steps.map((step) => `${step.kind.length}:${step.kind}${subjectOf(step) ?? ''}`);

/** The share of both sessions' steps that line up, from 0 to 1. */
export const likeness = (a: Session, b: Session): number =>
  (2 * align(shapeOf(a), shapeOf(b)).matches.length) / Math.max(1, a.steps.length + b.steps.length);

/** What a step says on an aspect. A name that only repeats the step's own subject is left out. */
export function readingsOf(aspect: Aspect, step: Step): Reading[] {
  const own = subjectOf(step) ?? step.kind;
  const readings = new Map<string, Reading>();
  for (const [name, value] of ASPECTS[aspect].read(step)) {
    if (value === null || value === undefined) continue;
    const reading: Reading = [name === own ? null : name, value];
    readings.set(JSON.stringify(reading), reading);
  }
  return [...readings].sort(([x], [y]) => (x < y ? -1 : 1)).map(([, reading]) => reading);
}

const said = (aspect: Aspect, step: Step): string => JSON.stringify(readingsOf(aspect, step));

function differ(aspect: Aspect, a: Step, b: Step): boolean {
  const [x, y] = [ASPECTS[aspect].read(a), ASPECTS[aspect].read(b)];
  // Nearly always they read alike item by item, and nothing need be sorted.
  if (x.length === y.length && x.every(([name, value], at) => name === y[at]?.[0] && value === y[at]?.[1]))
    return false;
  return said(aspect, a) !== said(aspect, b);
}

/** Between two matches, steps of one kind still stand side by side: the same act with another tool. */
function* sideBySide(a: readonly Step[], b: readonly Step[]): Generator<readonly [Step | null, Step | null]> {
  for (let [i, j] = [0, 0]; i < a.length || j < b.length; ) {
    if (a[i]?.kind === b[j]?.kind) yield [a[i++] ?? null, b[j++] ?? null];
    else if (a.length - i >= b.length - j) yield [a[i++] ?? null, null];
    else yield [null, b[j++] ?? null];
  }
}

/** Lines up two sessions' own steps, in causal order, by kind and tool. */
export function compareSessions(a: Session, b: Session): Comparison {
  const { matches, coarse } = align(shapeOf(a), shapeOf(b));
  const [findingsA, findingsB] = [indexOf(a).findings, indexOf(b).findings];
  const counts = { same: 0, changed: 0, onlyA: 0, onlyB: 0 };
  const changedPairs = new Map<Aspect, number>();
  const shown = new Set<string>();
  const pairs: Pair[] = [];

  function add(left: Step | null, right: Step | null): void {
    if (!left || !right) {
      counts[left ? 'onlyA' : 'onlyB']++;
      pairs.push({ a: left, b: right, changes: NO_CHANGES, quiet: false });
      return;
    }
    const changes = ASPECT_NAMES.filter((aspect) => differ(aspect, left, right));
    counts[changes.length > 0 ? 'changed' : 'same']++;
    let quiet = !findingsA.has(left.id) && !findingsB.has(right.id) && left.kind !== 'subagentStart';
    for (const aspect of changes) {
      changedPairs.set(aspect, (changedPairs.get(aspect) ?? 0) + 1);
      const change = ASPECTS[aspect].standing && `${aspect}${said(aspect, left)}${said(aspect, right)}`;
      if (!change || !shown.has(change)) quiet = false;
      if (change) shown.add(change);
    }
    pairs.push({ a: left, b: right, changes: changes.length > 0 ? changes : NO_CHANGES, quiet });
  }

  let [i, j] = [0, 0];
  for (const [nextA, nextB] of [...matches, [a.steps.length, b.steps.length] as const]) {
    for (const [left, right] of sideBySide(a.steps.slice(i, nextA), b.steps.slice(j, nextB))) add(left, right);
    if (nextA < a.steps.length) add(a.steps[nextA] ?? null, b.steps[nextB] ?? null);
    [i, j] = [nextA + 1, nextB + 1];
  }

  const aspects = ASPECT_NAMES.map((aspect) => ({
    aspect,
    pairs: changedPairs.get(aspect) ?? 0,
    differences: slice(differences(aspect, a.steps, b.steps), (each) => each, DIFFERENCES),
  })).filter((each) => each.pairs + each.differences.total > 0);
  return { a, b, pairs, summary: { counts, coarse, aspects } };
}
