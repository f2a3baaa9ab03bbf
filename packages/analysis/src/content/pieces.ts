import type { Step } from '@acs/model';
import { leavesOf } from '@acs/text';
import { contentIn } from '../step-content.ts';
import type { Witness } from '../witness/witness.ts';
import type { Piece } from './piece.ts';

/** A session's content in the order of its steps, a step's outlet before its intake, with repeated history once. */
export function* piecesOf(steps: readonly Step[], witnesses: readonly Witness[]): Generator<Piece> {
  const contentOf = contentIn(witnesses);
  for (const step of steps) {
    for (const side of ['arguments', 'result'] as const) {
      const leaves = contentOf(step, side)?.texts.flatMap((text) => [...leavesOf({ path: [], text })]);
      const record = step.witnesses[0]?.record ?? '';
      if (leaves) yield { stepId: step.id, record, voice: side === 'result' ? 'tool' : side, leaves };
    }
  }
}
