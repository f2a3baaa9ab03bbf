import type { Given } from '@acs/frameworks';
import type { Step } from '@acs/model';
import { addTo, compare, distinct, gather, NONE } from '../base/lists.ts';
import { callsHeldBy } from '../runtime/calls/asked-calls.ts';
import type { Message } from '../witness/messages.ts';
import type { Witness } from '../witness/witness.ts';

export interface Told {
  readonly message: Message;
  readonly record: string;
}

/** One list of a step's messages. */
export interface History {
  readonly told: readonly Told[];
  /** Log records of one moment are in no order. */
  readonly isOrdered: boolean;
}

export interface Asked {
  readonly given: Given;
  readonly record: string;
}

/** What a session's records hold, by step. */
export class Held {
  private readonly byRecord = new Map<string, Witness>();
  private readonly asked = new Map<string, Asked[]>();

  constructor(witnesses: readonly Witness[]) {
    for (const witness of witnesses) {
      const { content, record } = witness;
      if (content === null || this.byRecord.has(record)) continue;
      this.byRecord.set(record, witness);
      const calls = content.asked.length === 0 ? NONE : callsHeldBy(witness);
      if (calls.length !== content.asked.length) continue;
      calls.forEach(({ stepId }, place) => {
        if (content.asked[place] !== undefined) addTo(this.asked, stepId, { given: content.asked[place], record });
      });
    }
  }

  get isEmpty(): boolean {
    return this.byRecord.size === 0;
  }

  /** Those with content. */
  witnessesOf({ witnesses }: Step): readonly Witness[] {
    return distinct(witnesses.flatMap(({ record }) => this.byRecord.get(record) ?? NONE));
  }

  /** The arguments that a model gave this very call. It has or had the id that the model's record gives it. */
  askedOf({ id, aliases = NONE, kind }: Step): readonly Asked[] {
    return kind === 'toolCallRequest' ? gather([id, ...aliases], (each) => this.asked.get(each) ?? NONE) : NONE;
  }

  /** Whether a model call wrote something and asked for no tool. */
  isAnswer(step: Step): boolean {
    const witnesses = this.witnessesOf(step);
    const hasOutput = witnesses.some(({ content }) => content?.tellings.some(({ side }) => side === 'output'));
    return hasOutput && !witnesses.some(({ reading }) => reading?.asked.length);
  }

  historiesOf(step: Step, side: 'input' | 'output'): readonly History[] {
    // A call that only messages show borrows the records of the model call.
    if (step.kind === 'toolCallRequest') return NONE;
    const histories: History[] = [];
    const logged: Told[] = [];
    for (const { content, record, isLogEvent } of this.witnessesOf(step).toSorted((a, b) => compare(a.time, b.time)))
      for (const telling of content?.tellings ?? NONE) {
        if (telling.side !== side) continue;
        const told = telling.said.map((message) => ({ message, record }));
        if (isLogEvent && told.length <= 2) logged.push(...told);
        else histories.push({ told, isOrdered: true });
      }
    const isSystem = ({ message }: Told): number => Number(message.speaker === 'system');
    if (logged.length > 0) histories.push({ told: logged.sort((a, b) => isSystem(b) - isSystem(a)), isOrdered: false });
    return histories;
  }
}
