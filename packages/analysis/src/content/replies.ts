import type { Step } from '@acs/model';
import { addTo, NONE } from '../base/lists.ts';
import type { Message } from '../witness/messages.ts';
import type { Held, History, Told } from './held.ts';
import type { Runs } from './runs.ts';

/** A tool's reply, with the step that it counts for. */
interface Reply extends Told {
  /** `null` if no earlier step is its call. */
  readonly call: Step | null;
}

/** Tells which call each reply in a model's input answers. Ids repeat, and so does the history, which may be trimmed. */
class Answers {
  private readonly calls = new Map<string, Step[]>();
  private readonly answered = new Set<Step>();
  /** The most times that one input has held each reply. */
  private readonly most = new Map<string, number>();

  /** Takes the steps in order. */
  pass(step: Step): void {
    if (step.kind !== 'toolCallRequest' && step.kind !== 'toolCallResult') return;
    const add = (key: string): void => {
      const calls = this.calls.get(key);
      // ACS records a result as a step of its own, which is the later with the call's id.
      if (step.kind === 'toolCallResult' && calls?.at(-1)?.kind === 'toolCallRequest') calls.pop();
      addTo(this.calls, key, step);
    };
    if (step.toolCallId !== null) add(`id ${step.toolCallId}`);
    if (step.tool !== null) add(`tool ${step.tool}`);
  }

  private callsOf({ id, tool }: Message): readonly Step[] {
    return (id === null ? tool !== null && this.calls.get(`tool ${tool}`) : this.calls.get(`id ${id}`)) || NONE;
  }

  /** Those that no earlier input has held. */
  newIn({ told, isOrdered }: History): readonly Reply[] {
    const counts = new Map<string, number>();
    const lastTurn = isOrdered ? told.findLastIndex(({ message }) => message.speaker === 'model') : told.length;
    const groups = new Map<readonly Step[], Told[]>();
    told.forEach((each, place) => {
      if (each.message.speaker !== 'tool') return;
      const key = each.message.digest;
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      const calls = this.callsOf(each.message);
      const last = calls.at(-1);
      const isAwaited = place > lastTurn && last !== undefined && !this.answered.has(last);
      if (count > (this.most.get(key) ?? 0)) this.most.set(key, count);
      else if (!isAwaited) return;
      addTo(groups, calls, each);
    });
    const replies: Reply[] = [];
    for (const [calls, group] of groups)
      group.forEach((each, place) => {
        // Several under one id answer as many calls, in order.
        const call = calls[calls.length - group.length + place] ?? null;
        if (call) this.answered.add(call);
        replies.push({ ...each, call });
      });
    return replies;
  }
}

export interface Replies {
  readonly byCall: ReadonlyMap<Step, readonly Told[]>;
  /** The digests of those that answer no step. */
  readonly withoutCall: ReadonlySet<string>;
  /** By a reply's digest, the steps that it answers. */
  readonly callsOf: ReadonlyMap<string, readonly Step[]>;
}

/** Gives each reply in a session's messages to the latest earlier step with its call id or, if it has none, its tool. */
export function repliesOf(steps: readonly Step[], held: Held, runs: Runs): Replies {
  const answers = new Answers();
  const byCall = new Map<Step, Told[]>();
  const callsOf = new Map<string, Step[]>();
  const withoutCall = new Set<string>();
  function read(step: Step): void {
    for (const history of [...held.historiesOf(step, 'input'), ...held.historiesOf(step, 'output')])
      for (const { call, message, record } of answers.newIn(history)) {
        if (call === null) withoutCall.add(message.digest);
        else {
          addTo(byCall, call, { message, record });
          addTo(callsOf, message.digest, call);
        }
      }
  }
  for (const step of steps) {
    answers.pass(step);
    if (step.kind !== 'agentRun') read(step);
    for (const run of runs.endingWith.get(step) ?? NONE) read(run);
  }
  return { byCall, callsOf, withoutCall };
}
