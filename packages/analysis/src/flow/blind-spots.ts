import type { BlindSpot, Step } from '@acs/model';
import { counted, listed, say } from '../base/wording.ts';
import type { Piece } from '../content/piece.ts';
import type { Allowance, Limit } from './allowance.ts';

const TEXT = 'more text than is read';
const VALUES = 'more values than are followed';
const ADDRESSES = 'more addresses than are indexed';
const EXCESSES: Readonly<Record<Limit, string>> = {
  pieceText: TEXT,
  intakeText: TEXT,
  outletText: TEXT,
  compared: TEXT,
  outletValues: VALUES,
  passages: VALUES,
  handedOn: VALUES,
  stepAddresses: ADDRESSES,
  addresses: ADDRESSES,
};

export function noContent(steps: readonly Step[], pieces: readonly Piece[]): BlindSpot[] {
  const isRecorded = ({ voice, leaves, isPartial }: Piece): boolean =>
    voice === 'arguments' && (leaves.length > 0 || !isPartial);
  if (!steps.some(({ kind }) => kind === 'toolCallRequest') || pieces.some(isRecorded)) return [];
  const sentence = say`Where the arguments of tool calls came from: none is recorded, or they were withheld.`;
  return [{ code: 'no_content', sentence, stepId: null }];
}

export function flowIncomplete(steps: readonly Step[], reached: Allowance['reached']): BlindSpot[] {
  const sets = [...reached.values()];
  const concerned = sets.length > 0 ? steps.filter(({ id }) => sets.some((ids) => ids.has(id))) : [];
  if (concerned[0] === undefined) return [];
  const excesses = [...new Set(Array.from(reached.keys(), (limit) => EXCESSES[limit]))].map((words) => [words]);
  const sentence = say`Where some values came from or went: at ${counted(concerned.length, 'step')} there is ${listed(excesses)}.`;
  return [{ code: 'flow_incomplete', sentence, stepId: concerned[0].id }];
}
