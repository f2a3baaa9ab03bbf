import type { Allowance } from './allowance.ts';
import { passagesOf } from './passages.ts';
import { textsIn } from './texts.ts';
import type { Held, Taken } from './trail.ts';

/**
 * Says whether the user or the operator named a value. A prompt that shares a passage with the value's source has that
 * source pasted into it, and one below a tool's span is a task that a model wrote.
 */
export function namingIn(belowTool: ReadonlySet<string>, allowance: Allowance): (held: Held, source: Taken) => boolean {
  const known = new Map<Taken, ReadonlySet<number>>();
  function passagesAt(piece: Taken): ReadonlySet<number> {
    const passages = known.get(piece) ?? passagesOf(textsIn(piece, 'intakeText', allowance));
    known.set(piece, passages);
    return passages;
  }
  const answers = new Map<Taken, Map<Taken, boolean>>();
  function isPasted(prompt: Taken, source: Taken): boolean {
    const its = answers.get(prompt) ?? new Map<Taken, boolean>();
    const answer = its.get(source);
    if (answer !== undefined) return answer;
    const [a, b] = [passagesAt(prompt), passagesAt(source)];
    const [fewer, more] = a.size < b.size ? [a, b] : [b, a];
    // What cannot be compared excuses nothing.
    const isOver = allowance.take('compared', prompt.stepId, fewer.size + 1) <= fewer.size;
    const shares = isOver || [...fewer].some((passage) => more.has(passage));
    answers.set(prompt, its.set(source, shares));
    return shares;
  }
  return (held, source) => {
    const prompts = held.prompts.splice(0);
    held.isNamed ||= prompts.some((prompt) => !belowTool.has(prompt.stepId) && !isPasted(prompt, source));
    return held.isNamed;
  };
}
