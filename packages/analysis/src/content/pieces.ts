import type { Step, Voice } from '@acs/model';
import { addTo, NONE } from '../base/lists.ts';
import { isEmpty, messageText } from '../witness/texts.ts';
import type { Witness } from '../witness/witness.ts';
import { Held, type History, type Told } from './held.ts';
import { ownOf, type Voiced } from './own.ts';
import type { Piece } from './piece.ts';
import { Repeats } from './repeats.ts';
import { type Replies, repliesOf } from './replies.ts';
import { type Runs, runsOf } from './runs.ts';

function pieceOf({ id }: Step, { voice, record, text: { leaves, isPartial, isCut, hasBinary } }: Voiced): Piece {
  const flags = { ...(isPartial && { isPartial }), ...(isCut && { isCut }), ...(hasBinary && { hasBinary }) };
  return { stepId: id, record, voice, leaves, ...flags };
}

/** A hook that records its text as messages has no other role for it than the user's. */
function promptVoice({ kind }: Step): Voice {
  if (kind === 'subagentStart') return 'task';
  return kind === 'agentTrigger' ? 'trigger' : 'user';
}

function messagePiece(step: Step, { message, record }: Told): Piece {
  const { speaker } = message;
  const piece = pieceOf(step, {
    voice: speaker === 'reasoning' ? 'model' : speaker === 'user' ? promptVoice(step) : speaker,
    record,
    text: messageText(message),
  });
  return speaker === 'reasoning' ? { ...piece, isReasoning: true } : piece;
}

const isPrompt = ({ message: { speaker } }: Told): boolean => speaker === 'user' || speaker === 'system';

/** Takes a session's steps in order, and gives what is new in each. */
class Reader {
  private readonly held: Held;
  private readonly runs: Runs;
  private readonly replies: Replies;
  private readonly repeats = new Repeats();
  /** The arguments and results so far, by gist. */
  private readonly known = new Set<string>();
  /** The replies that answer no step and are not yet given. */
  private readonly loose: Set<string>;
  private readonly passed = new Set<Step>();
  /** Of what runs' inputs hold of the runs themselves: what goes before a call, and what waits for a run's end. */
  private readonly before = new Map<Step, Piece[]>();
  private readonly atEnd = new Map<Step, (() => Piece[])[]>();

  constructor(steps: readonly Step[], witnesses: readonly Witness[], held: Held) {
    this.held = held;
    this.runs = runsOf(steps, witnesses);
    this.replies = repliesOf(steps, held, this.runs);
    this.loose = new Set(this.replies.withoutCall);
  }

  *read(step: Step, next: Step | undefined): Generator<Piece> {
    const { held, repeats } = this;
    repeats.pass(step);
    this.passed.add(step);
    yield* this.own(step);
    for (const history of held.historiesOf(step, 'input'))
      yield* step.kind === 'agentRun' ? this.runInput(step, history) : this.input(step, history);
    if (step.kind !== 'agentRun') yield* this.output(step);
    if (step.kind === 'agentResponse' || (step.kind === 'modelCall' && held.isAnswer(step))) repeats.answer();
    for (const run of this.runs.endingWith.get(step) ?? NONE) {
      const rest = (this.atEnd.get(run) ?? NONE).flatMap((pieces) => pieces());
      for (const piece of [...rest, ...this.output(run)]) yield { ...piece, after: step.id };
      repeats.answer();
    }
    for (const piece of (next && this.before.get(next)) ?? NONE) yield { ...piece, after: step.id };
  }

  private *own(step: Step): Generator<Piece> {
    const returned = new Set<string>();
    const note = ({ voice, text }: Omit<Voiced, 'record'>): void => {
      if (voice === 'tool' || voice === 'arguments') this.known.add(voice + text.gist);
      if (voice === 'tool') for (const leaf of text.leaves) returned.add(leaf.text.trim());
    };
    let hasResult = false;
    for (const each of ownOf(step, this.held)) {
      const { voice, text } = each;
      if ((voice === 'user' || voice === 'model') && !this.repeats.isNewHook(step, voice, text)) continue;
      if (voice === 'arguments' && step.kind === 'toolCallResult' && this.known.has(voice + text.gist)) continue;
      hasResult ||= voice === 'tool';
      note(each);
      yield pieceOf(step, each);
    }
    for (const reply of this.replies.byCall.get(step) ?? NONE) {
      const text = messageText(reply.message);
      if (isEmpty(text) || (hasResult && text.leaves.every((leaf) => returned.has(leaf.text.trim())))) continue;
      hasResult = true;
      note({ voice: 'tool', text });
      yield messagePiece(step, reply);
    }
  }

  /** Whether it is a reply that counts for the step whose messages hold it. */
  private takesLoose({ message }: Told): boolean {
    if (!this.loose.delete(message.digest)) return false;
    const text = messageText(message);
    return !isEmpty(text) && !this.known.has(`tool${text.gist}`);
  }

  private input(step: Step, history: History): Piece[] {
    const fresh = this.repeats.newIn(step, history);
    return history.told
      .filter((told) => fresh.has(told) || this.takesLoose(told))
      .map((told) => messagePiece(step, told));
  }

  /** Some frameworks write a run's input when it ends, with all that happened in it. None of that may count early. */
  private runInput(run: Step, history: History): Piece[] {
    const { told } = history;
    const counts = new Map<string, number>();
    const calls = told.map(({ message: { digest } }) => {
      const count = counts.get(digest) ?? 0;
      counts.set(digest, count + 1);
      const call = this.replies.callsOf.get(digest)?.[count];
      return call && !this.passed.has(call) ? call : null;
    });
    if (this.runs.retold.has(run)) {
      const isNew = (each: Told): boolean =>
        each.message.speaker === 'tool'
          ? this.loose.has(each.message.digest)
          : !isPrompt(each) && each.message.text !== '' && !this.repeats.isKnown(each);
      const cut = told.findIndex((each, place) => calls[place] || isNew(each));
      if (cut === -1) return this.input(run, history);
      addTo(this.atEnd, run, () => this.input(run, { told, isOrdered: false }));
      return this.input(run, { told: told.slice(0, cut), isOrdered: false });
    }
    // No model call tells it, so the calls of its replies say where each message stands.
    const fresh = this.repeats.newIn(run, history);
    let [first, waiting]: [Piece[] | undefined, Piece[]] = [undefined, []];
    for (const [place, each] of told.entries()) {
      if (fresh.has(each) || this.takesLoose(each)) waiting.push(messagePiece(run, each));
      const call = calls[place];
      if (!call) continue;
      if (first) for (const piece of waiting) addTo(this.before, call, piece);
      [first, waiting] = [first ?? waiting, []];
    }
    if (first) addTo(this.atEnd, run, () => waiting);
    return first ?? waiting;
  }

  private *output(step: Step): Generator<Piece> {
    for (const { told } of this.held.historiesOf(step, 'output')) {
      // A run's final state may hold the whole conversation. But a model can write the like, so none of it is intake.
      const isState = told.some(isPrompt);
      for (const each of told) {
        if (each.message.speaker === 'tool') {
          if (step.kind === 'modelCall' && this.takesLoose(each)) yield messagePiece(step, each);
        } else if (isEmpty(messageText(each.message)) || (isState && this.repeats.isKnown(each))) continue;
        else if (this.repeats.isNewOutput(step, each)) yield { ...messagePiece(step, each), voice: 'model' };
      }
    }
  }
}

/** A session's content in the order of its steps, a step's outlet before its intake, with repeated history once. */
export function* piecesOf(steps: readonly Step[], witnesses: readonly Witness[]): Generator<Piece> {
  const held = new Held(witnesses);
  if (held.isEmpty) return;
  const reader = new Reader(steps, witnesses, held);
  for (const [place, step] of steps.entries()) yield* reader.read(step, steps[place + 1]);
}
