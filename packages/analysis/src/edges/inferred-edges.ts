import { memoryLinks, sameSourceLinks } from '@acs/model';
import { addTo, gather } from '../base/lists.ts';
import { type Cause, infer, type StepState } from '../steps/step-state.ts';
import { assignTurns } from './turns.ts';

function resultEdges(ordered: readonly StepState[]): void {
  const waiting = new Map<string, StepState[]>();
  for (const step of ordered) {
    if (step.tool === null) continue;
    // An execution other than unknown means that a result already refers to the call.
    if (step.kind === 'toolCallRequest' && !step.denied && step.execution === 'unknown')
      addTo(waiting, step.tool, step);
    const namesNone = step.refs.length === 0 && step.callLinks === null;
    const call = step.kind === 'toolCallResult' && namesNone && waiting.get(step.tool)?.pop();
    if (call) infer(call, step, 'result', 'the latest unanswered call of this tool');
  }
}

function retryEdges(ordered: readonly StepState[]): void {
  let previous: StepState | undefined;
  for (const step of ordered) {
    if (previous && previous.failures.length > 0 && previous.kind === step.kind && previous.tool === step.tool) {
      infer(previous, step, 'retry', 'the same kind and tool, right after a failed attempt');
    }
    previous = step;
  }
}

const kindOf = ({ kind }: StepState): string => kind;

type Pairs = (from: StepState, to: StepState) => boolean;

function sourceEdges(ordered: readonly StepState[], isWanted: Pairs): void {
  const links = sameSourceLinks(ordered, kindOf, ({ witnesses }) => gather(witnesses, (each) => each.provenance));
  for (const [cause, step] of links)
    if (isWanted(cause, step)) infer(cause, step, 'same_source', 'the same provenance origin and source id');
}

function memoryEdges(ordered: readonly StepState[], isWanted: Pairs): void {
  for (const [write, step] of memoryLinks(ordered, kindOf, ({ facts }) => facts.memoryStore))
    if (isWanted(write, step)) infer(write, step, 'memory', 'the latest write to this memory store');
}

/** Adds the guesses. They follow the causal order, so each points forward and none can close a cycle. */
export function addInferredEdges(ordered: readonly StepState[]): void {
  resultEdges(ordered);
  assignTurns(ordered);
  retryEdges(ordered);
  sourceEdges(ordered, () => true);
  memoryEdges(ordered, () => true);
}

/** Adds the guesses that concern runtime steps, and leaves those among ACS steps as they are. */
export function addRuntimeGuesses(all: readonly StepState[]): void {
  const ordered = all.filter(({ family }) => family !== 'decision');
  for (const step of ordered) {
    const closesCycle = ({ role, basis, from }: Cause): boolean =>
      role === 'requested' && basis === 'inferred' && from.position > step.position;
    if (step.causes.some(closesCycle)) step.causes = step.causes.filter((cause) => !closesCycle(cause));
  }
  const isNew: Pairs = (from, to) => from.family === 'runtime' || to.family === 'runtime';
  assignTurns(ordered);
  sourceEdges(ordered, isNew);
  memoryEdges(ordered, isNew);
}
