import type { Step } from '@acs/model';
import { addTo, NONE } from '../base/lists.ts';
import type { Witness } from '../witness/witness.ts';
import { Held, type History, type Told } from './held.ts';
import { ownOf, type Voiced } from './own.ts';
import type { Piece } from './piece.ts';
import { Repeats } from './repeats.ts';
import { repliesOf } from './replies.ts';
import { runsOf } from './runs.ts';
import { isEmpty, isWithin, messageText, type Text } from './texts.ts';

/** Bounds the work on a step with very many results. One more is at worst shown twice. */
const MOST_COMPARED = 4;

const isUsers = ({ message }: Told): boolean => message.speaker === 'user';

function pieceOf({ id }: Step, { voice, record, text: { leaves, isPartial, isCut } }: Voiced): Piece {
  return { stepId: id, record, voice, leaves, ...(isPartial && { isPartial }), ...(isCut && { isCut }) };
}

function voiced({ message, record }: Told): Voiced {
  return { voice: message.speaker === 'reasoning' ? 'model' : message.speaker, record, text: messageText(message) };
}

const messagePiece = (step: Step, told: Told): Piece => ({
  ...pieceOf(step, voiced(told)),
  ...(told.message.speaker === 'reasoning' && { isReasoning: true }),
});

/** A session's content in the order of its steps, a step's outlet before its intake, with repeated history once. */
export function* piecesOf(steps: readonly Step[], witnesses: readonly Witness[]): Generator<Piece> {
  const held = new Held(witnesses);
  if (held.isEmpty) return;
  const runs = runsOf(steps, witnesses);
  const replies = repliesOf(steps, held, runs);
  const repeats = new Repeats();
  /** The arguments and results so far, by gist. */
  const known = new Set<string>();
  /** What a run's input holds of the run itself. */
  const later = new Map<Step, History[]>();
  const awaited = new Set(replies.withoutCall);

  function* fromHistory(step: Step, history: History): Generator<Piece> {
    const fresh = repeats.newIn(step, history);
    for (const told of history.told) {
      if (fresh.has(told)) yield messagePiece(step, told);
      else if (told.message.speaker === 'tool') yield* looseReply(step, told);
    }
  }

  function* looseReply(step: Step, told: Told): Generator<Piece> {
    if (!awaited.delete(told.message.digest)) return;
    const text = messageText(told.message);
    if (!isEmpty(text) && !known.has(`tool${text.gist}`)) yield messagePiece(step, told);
  }

  function* fromOutput(step: Step): Generator<Piece> {
    for (const { told } of held.historiesOf(step, 'output')) {
      // A run's final state may hold the whole conversation.
      const isState = told.some(isUsers);
      for (const each of told) {
        const { speaker } = each.message;
        if (speaker === 'tool') yield* looseReply(step, each);
        else if (isEmpty(messageText(each.message)) || (isState && repeats.isKnown(each))) continue;
        else if (repeats.isNewOutput(step, each)) yield messagePiece(step, each);
      }
    }
  }

  function* fromOwn(step: Step): Generator<Piece> {
    const results: Text[] = [];
    for (const each of ownOf(step, held)) {
      const { voice, text } = each;
      if ((voice === 'user' || voice === 'model') && !repeats.isNewHook(step, voice, text)) continue;
      if (voice === 'arguments' && step.kind === 'toolCallResult' && known.has(voice + text.gist)) continue;
      if (voice === 'tool') results.push(text);
      if (voice === 'tool' || voice === 'arguments') known.add(voice + text.gist);
      yield pieceOf(step, each);
    }
    for (const reply of replies.byCall.get(step) ?? NONE) {
      const text = messageText(reply.message);
      if (isEmpty(text) || results.slice(0, MOST_COMPARED).some((result) => isWithin(text, result))) continue;
      results.push(text);
      known.add(`tool${text.gist}`);
      yield messagePiece(step, reply);
    }
  }

  for (const step of steps) {
    repeats.pass(step);
    yield* fromOwn(step);
    for (const history of held.historiesOf(step, 'input')) {
      const isInside = (told: Told): boolean =>
        runs.retold.has(step)
          ? told.message.speaker !== 'user' && told.message.speaker !== 'system' && !isPast(told)
          : replies.isEarly(step, told.message);
      const isPast = (told: Told): boolean =>
        told.message.speaker === 'tool'
          ? !replies.isEarly(step, told.message) && !awaited.has(told.message.digest)
          : told.message.text === '' || repeats.isKnown(told);
      const cut = step.kind === 'agentRun' ? history.told.findIndex(isInside) : -1;
      if (cut !== -1) addTo(later, step, history);
      yield* fromHistory(step, cut === -1 ? history : { told: history.told.slice(0, cut), isOrdered: false });
    }
    if (step.kind !== 'agentRun') yield* fromOutput(step);
    if (step.kind === 'agentResponse' || (step.kind === 'modelCall' && held.isAnswer(step))) repeats.answer();
    for (const run of runs.endingWith.get(step) ?? NONE) {
      const closing = (later.get(run) ?? NONE).flatMap(({ told }) => [...fromHistory(run, { told, isOrdered: false })]);
      for (const piece of [...closing, ...fromOutput(run)]) yield { ...piece, after: step.id };
      repeats.answer();
    }
  }
}
