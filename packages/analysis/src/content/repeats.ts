import type { Step } from '@acs/model';
import { isEmpty, messageText, type Text } from '../witness/texts.ts';
import type { History, Told } from './held.ts';

interface Seen {
  /** How often it has been said. */
  times: number;
  /** How many answers had been given when it was last said, and in which step. */
  answers: number;
  step: Step | null;
  /** An input has held it. */
  isHistory: boolean;
}

/** Tells what is said anew from what the history repeats. */
export class Repeats {
  private readonly seen = new Map<string, Seen>();
  private answers = 0;
  /** For each step that has begun, its place. */
  private readonly places = new Map<Step | null, number>();

  private of(speaker: string, { gist }: Text): Seen {
    const key = speaker + gist;
    const seen = this.seen.get(key) ?? { times: 0, answers: -1, step: null, isHistory: false };
    this.seen.set(key, seen);
    return seen;
  }

  private count(seen: Seen, step: Step): true {
    Object.assign(seen, { times: seen.times + 1, answers: this.answers, step });
    return true;
  }

  pass(step: Step): void {
    this.places.set(step, this.places.size);
  }

  /** The agent has had its say, so the same words from the user are a new message. */
  answer(): void {
    this.answers++;
  }

  isKnown({ message }: Told): boolean {
    return this.of(message.speaker, messageText(message)).times > 0;
  }

  /** An ACS step's own message, unless a framework's record has just told it. */
  isNewHook(step: Step, speaker: 'user' | 'model', text: Text): boolean {
    const seen = this.of(speaker, text);
    // A model call and the run around it each count as an answer.
    const isJustTold = seen.step?.kind !== step.kind && seen.answers >= this.answers - (speaker === 'user' ? 0 : 2);
    if (seen.times === 0 || !isJustTold) return this.count(seen, step);
    seen.step = step;
    return false;
  }

  /** What a model call wrote is new. A run's output is, unless it or a step since its start has said so. */
  isNewOutput(step: Step, { message }: Told): boolean {
    const seen = this.of(message.speaker, messageText(message));
    return (this.places.get(seen.step) ?? -1) < (this.places.get(step) ?? 0) && this.count(seen, step);
  }

  /**
   * A message is new if one input holds it more often than it has been said. Where the history is trimmed or left out,
   * so is the user's last, if it follows a new answer or opens another trace or run.
   */
  newIn(step: Step, { told, isOrdered }: History): ReadonlySet<Told> {
    const counts = new Map<Seen, number>();
    const lastTurn = told.findLastIndex(({ message }) => message.speaker === 'model' || message.speaker === 'tool');
    const found = new Set<Told>();
    let followsNewAnswer = false;
    told.forEach((each, place) => {
      const { speaker } = each.message;
      const text = speaker === 'tool' ? null : messageText(each.message);
      if (text === null || isEmpty(text)) return;
      const seen = this.of(speaker, text);
      const count = (counts.get(seen) ?? 0) + 1;
      counts.set(seen, count);
      if (place === lastTurn) followsNewAnswer = !seen.isHistory;
      seen.isHistory = true;
      const opens = lastTurn === -1 && (step.kind !== 'modelCall' || step.traceIds[0] !== seen.step?.traceIds[0]);
      const isLast = isOrdered && speaker === 'user' && place === told.length - 1;
      const isAgain = isLast && seen.answers < this.answers && (followsNewAnswer || opens);
      const isHookAgain = isLast && step.kind === 'userMessage' && seen.step !== step && seen.step?.kind === step.kind;
      if ((count > seen.times || isAgain || isHookAgain) && this.count(seen, step)) found.add(each);
    });
    return found;
  }
}
