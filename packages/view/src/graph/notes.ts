import type { Gap, Provenance } from '@acs/model';
import { originOf } from '@acs/text';
import type { Row } from '../family/order.ts';
import type { KeyedSession } from '../family/session-index.ts';
import { cardValue, sourceValue } from '../words/step-ref.ts';
import type { Drawn, DrawnRow } from './fold.ts';
import { NOTE_LINE_HEIGHT, NOTE_PADDING } from './metrics.ts';
import type { GraphNote, NoteLine, Overlays } from './types.ts';

const MAX_LINES = 3;

export type NoteContent = Pick<GraphNote, 'type' | 'role' | 'via' | 'lines' | 'hiddenLines' | 'laterSteps'>;

/** A subagent that is not here stands where its lane would be. Every other note is in the gutter. */
export const inGutter = (note: NoteContent, row: Row): boolean => note.role !== 'spawns' || row.childLane === null;

/** Whether a source is the first of a run with one origin, and so stands under a heading. */
export const startsOrigin = (lines: readonly NoteLine[], index: number): boolean =>
  index === 0 || lines[index]?.origin?.value !== lines[index - 1]?.origin?.value;

export function noteHeight({ lines, hiddenLines, laterSteps }: NoteContent): number {
  const headings = lines.filter((_, index) => startsOrigin(lines, index)).length;
  // A URL's host has a line of its own.
  const values = lines.reduce((sum, { value }) => sum + (value ? 1 + Number(originOf(value.value) !== '') : 0), 0);
  return (headings + values + Number(hiddenLines > 0) + Number(laterSteps > 0)) * NOTE_LINE_HEIGHT + 2 * NOTE_PADDING;
}

const sourceKey = ({ origin, sourceId }: Provenance): string => JSON.stringify([origin, sourceId]);

type AddNote = (stepId: string, note: NoteContent) => void;

/** A source stands beside the first card that has it. Those that recur most come first, so the cap spares them. */
function addSources({ session }: KeyedSession, rowOf: Drawn['rowOf'], add: AddNote): void {
  const steps = session.steps.filter(({ id, provenance }) => provenance.length > 0 && !rowOf(id)?.fold);
  const uses = new Map<string, { count: number }>();
  const firsts = steps.map((step) =>
    step.provenance.flatMap((source) => {
      if (source.origin === null && source.sourceId === null) return [];
      const key = sourceKey(source);
      const use = uses.get(key) ?? { count: 0 };
      uses.set(key, use);
      use.count += 1;
      return use.count === 1 ? [{ source, use }] : [];
    }),
  );
  steps.forEach((step, index) => {
    const sources = firsts[index]?.sort((a, b) => b.use.count - a.use.count) ?? [];
    if (sources.length === 0) return;
    const lines = sources
      .slice(0, MAX_LINES)
      .map(({ source }) => ({ origin: cardValue(source.origin), value: sourceValue(source.sourceId) }));
    const hiddenLines = sources.length - lines.length;
    add(step.id, { type: 'sources', role: null, via: 'provenance', lines, hiddenLines, laterSteps: 0 });
  });
}

/** A missing thing stands once, beside the first card that refers to it. */
function addGaps({ session }: KeyedSession, rowOf: Drawn['rowOf'], add: AddNote): void {
  const place = ({ stepId }: Gap): number =>
    rowOf(stepId)?.fold ? Number.MAX_SAFE_INTEGER : (rowOf(stepId)?.index ?? 0);
  const referrers = new Map<string, Set<string>>();
  const byStep = new Map<string, { gap: Gap; steps: ReadonlySet<string> }[]>();
  for (const gap of session.gaps.toSorted((a, b) => place(a) - place(b))) {
    const key = JSON.stringify([gap.role === 'returns' ? 'spawns' : gap.role, gap.reference]);
    const steps = referrers.get(key) ?? new Set<string>();
    referrers.set(key, steps);
    if (steps.size === 0) {
      const own = byStep.get(gap.stepId) ?? [];
      own.push({ gap, steps });
      byStep.set(gap.stepId, own);
    }
    steps.add(gap.stepId);
  }
  for (const [stepId, own] of byStep) {
    const lead = own.find(({ gap }) => gap.role === 'spawns') ?? own[0];
    if (!lead) continue;
    const { role, via, reference } = lead.gap;
    const laterSteps = role === 'spawns' ? 0 : lead.steps.size - 1;
    const lines = [{ origin: null, value: reference }];
    add(stepId, { type: 'missing', role, via, lines, hiddenLines: own.length - 1, laterSteps });
  }
}

function addOutsiders({ session }: KeyedSession, rowOf: Drawn['rowOf'], add: AddNote): void {
  for (const { role, from, to, via } of session.edges) {
    if (role !== 'spawns' || rowOf(to)) continue;
    const lines = [{ origin: null, value: cardValue(rowOf(from)?.step.facts.subagentSessionId) }];
    add(from, { type: 'outside', role, via, lines, hiddenLines: 0, laterSteps: 0 });
  }
}

/** Each card's notes, at most one of a type. */
export function gatherNotes(
  members: readonly KeyedSession[],
  rowOf: Drawn['rowOf'],
  overlays: Overlays,
): ReadonlyMap<DrawnRow, readonly NoteContent[]> {
  const notes = new Map<DrawnRow, readonly NoteContent[]>();
  const add: AddNote = (stepId, note) => {
    const row = rowOf(stepId);
    if (!row || row.fold) return;
    const own = notes.get(row) ?? [];
    if (!own.some(({ type }) => type === note.type)) notes.set(row, [...own, note]);
  };
  for (const member of members) {
    if (overlays.provenance) addSources(member, rowOf, add);
    addGaps(member, rowOf, add);
    addOutsiders(member, rowOf, add);
  }
  return notes;
}
