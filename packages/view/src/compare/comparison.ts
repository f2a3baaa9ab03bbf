import { type Slice, slice } from '@acs/text';
import type { KeyedSession } from '../family/session-index.ts';
import { isBypassed } from '../words/run-marks.ts';
import { align } from './align.ts';
import { ASPECT_NAMES, type Aspect } from './aspect-names.ts';
import { ASPECTS, type Reading, subjectOf } from './aspects.ts';
import { type Entry, type Run, runOf } from './entries.ts';
import { type Difference, differences } from './summary.ts';

/** Two steps that stand side by side, or one with none across from it. */
export interface Pair {
  readonly a: Entry | null;
  readonly b: Entry | null;
  readonly changes: readonly Aspect[];
  /** It has no finding, no bypass, no subagent, and no difference that an earlier pair has not shown. */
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
  readonly a: Run;
  readonly b: Run;
  readonly pairs: readonly Pair[];
  readonly summary: ComparisonSummary;
}

const DIFFERENCES = { offset: 0, limit: 20 };
const NO_CHANGES: readonly Aspect[] = [];

const shapeOf = ({ entries }: Run): string[] =>
  entries.map(({ step, depth }) => `${depth}:${step.kind.length}:${step.kind}${subjectOf(step) ?? ''}`);

/** The share of two families' steps that line up, from 0 to 1. */
export function likeness(familyA: readonly KeyedSession[], familyB: readonly KeyedSession[]): number {
  const [a, b] = [shapeOf(runOf(familyA)), shapeOf(runOf(familyB))];
  return (2 * align(a, b).matches.length) / Math.max(1, a.length + b.length);
}

/** What a step says on an aspect. A name that only repeats the step's own subject is left out. */
export function readingsOf(aspect: Aspect, entry: Entry): Reading[] {
  const own = subjectOf(entry.step);
  const readings = new Map<string, Reading>();
  for (const [name, value] of ASPECTS[aspect].read(entry.step, entry)) {
    if (value === null || value === undefined) continue;
    const reading: Reading = [name === own ? null : name, value];
    readings.set(JSON.stringify(reading), reading);
  }
  return [...readings].sort(([x], [y]) => (x < y ? -1 : 1)).map(([, reading]) => reading);
}

const said = (aspect: Aspect, entry: Entry): string => JSON.stringify(readingsOf(aspect, entry));

function differ(aspect: Aspect, a: Entry, b: Entry): boolean {
  const [x, y] = [ASPECTS[aspect].read(a.step, a), ASPECTS[aspect].read(b.step, b)];
  // Nearly always they read alike item by item, and nothing need be sorted.
  if (x.length === y.length && x.every(([name, value], at) => name === y[at]?.[0] && value === y[at]?.[1]))
    return false;
  return said(aspect, a) !== said(aspect, b);
}

/** Between two matches, steps of one kind still stand side by side: the same act with another tool. */
function* sideBySide(a: readonly Entry[], b: readonly Entry[]): Generator<readonly [Entry | null, Entry | null]> {
  for (let [i, j] = [0, 0]; i < a.length || j < b.length; ) {
    if (a[i]?.step.kind === b[j]?.step.kind && a[i]?.depth === b[j]?.depth) yield [a[i++] ?? null, b[j++] ?? null];
    else if (a.length - i >= b.length - j) yield [a[i++] ?? null, null];
    else yield [null, b[j++] ?? null];
  }
}

/** Lines up the steps of two sessions and their subagents, in causal order, by kind and tool. */
export function compareSessions(familyA: readonly KeyedSession[], familyB: readonly KeyedSession[]): Comparison {
  const [a, b] = [runOf(familyA), runOf(familyB)];
  const { matches, coarse } = align(shapeOf(a), shapeOf(b));
  const counts = { same: 0, changed: 0, onlyA: 0, onlyB: 0 };
  const changedPairs = new Map<Aspect, number>();
  const shown = new Set<string>();
  const pairs: Pair[] = [];

  function add(left: Entry | null, right: Entry | null): void {
    if (!left || !right) {
      counts[left ? 'onlyA' : 'onlyB']++;
      pairs.push({ a: left, b: right, changes: NO_CHANGES, quiet: false });
      return;
    }
    const changes = ASPECT_NAMES.filter((aspect) => differ(aspect, left, right));
    counts[changes.length > 0 ? 'changed' : 'same']++;
    let quiet = left.findings.length + right.findings.length === 0 && left.step.kind !== 'subagentStart';
    if (isBypassed(left.step) || isBypassed(right.step)) quiet = false;
    for (const aspect of changes) {
      changedPairs.set(aspect, (changedPairs.get(aspect) ?? 0) + 1);
      const change = ASPECTS[aspect].standing && `${aspect}${said(aspect, left)}${said(aspect, right)}`;
      if (!change || !shown.has(change)) quiet = false;
      if (change) shown.add(change);
    }
    pairs.push({ a: left, b: right, changes: changes.length > 0 ? changes : NO_CHANGES, quiet });
  }

  let [i, j] = [0, 0];
  for (const [nextA, nextB] of [...matches, [a.entries.length, b.entries.length] as const]) {
    for (const [left, right] of sideBySide(a.entries.slice(i, nextA), b.entries.slice(j, nextB))) add(left, right);
    if (nextA < a.entries.length) add(a.entries[nextA] ?? null, b.entries[nextB] ?? null);
    [i, j] = [nextA + 1, nextB + 1];
  }

  const aspects = ASPECT_NAMES.map((aspect) => ({
    aspect,
    pairs: changedPairs.get(aspect) ?? 0,
    differences: slice(differences(aspect, a, b), (each) => each, DIFFERENCES),
  })).filter((each) => each.pairs + each.differences.total > 0);
  return { a, b, pairs, summary: { counts, coarse, aspects } };
}
