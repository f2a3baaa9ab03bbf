import type { Edge, Step } from '@acs/model';
import type { Piece } from '../content/piece.ts';

export interface Nesting {
  /** The steps that stand, at any depth, below a tool's span: a subagent that was called as a tool. */
  readonly belowTool: ReadonlySet<string>;
  /** For such a tool's step, the place of the last step below it. */
  readonly ends: ReadonlyMap<string, number>;
}

export function nestingOf(steps: readonly Step[], edges: readonly Edge[]): Nesting {
  const tools = new Set(steps.flatMap(({ id, kind }) => (kind === 'toolCallRequest' ? id : [])));
  const parents = new Map<string, string>();
  for (const { role, from, to } of edges) if (role === 'contains' && !parents.has(to)) parents.set(to, from);
  const belowTool = new Set<string>();
  for (const { id } of steps) {
    const parent = parents.get(id) ?? '';
    if (tools.has(parent) || belowTool.has(parent)) belowTool.add(id);
  }
  const ends = new Map<string, number>();
  for (let at = steps.length - 1; belowTool.size > 0 && at >= 0; at--) {
    const id = steps[at]?.id ?? '';
    const parent = parents.get(id) ?? '';
    if (belowTool.has(id)) ends.set(parent, Math.max(ends.get(parent) ?? 0, ends.get(id) ?? at));
  }
  return { belowTool, ends };
}

/** A tool's result comes after the steps below it. Taken at its own place, it would be the source of what led to it. */
export function inOrderOfArrival(
  pieces: readonly Piece[],
  steps: readonly Step[],
  { ends }: Nesting,
): readonly Piece[] {
  if (ends.size === 0) return pieces;
  const places = new Map(steps.map(({ id }, at) => [id, at]));
  const placed = pieces.map((piece) => {
    const own = places.get(piece.stepId) ?? 0;
    const end = piece.voice === 'tool' ? ends.get(piece.stepId) : undefined;
    // Of two tools that end together, the inner one, which started later, answers first.
    return { piece, place: end === undefined ? own : end + 1 / (2 + own) };
  });
  return placed.sort((a, b) => a.place - b.place).map(({ piece }) => piece);
}
