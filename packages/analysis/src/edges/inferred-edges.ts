import { READING_KINDS } from '@acs/model';
import { addTo, distinct, gather, pairKey } from '../base/lists.ts';
import { infer, type StepState } from '../steps/step-state.ts';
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

function sourceEdges(ordered: readonly StepState[]): void {
  const firsts = new Map<string, StepState>();
  const latestReads = new Map<string, StepState>();
  for (const step of ordered) {
    const provenance = gather(step.witnesses, (witness) => witness.provenance);
    if (provenance.length === 0) continue;
    const causes: StepState[] = [];
    for (const { origin, sourceId } of provenance) {
      if (origin === null || sourceId === null) continue;
      const key = pairKey(origin, sourceId);
      for (const cause of [firsts.get(key), latestReads.get(key)]) if (cause && cause !== step) causes.push(cause);
      if (!firsts.has(key)) firsts.set(key, step);
      if (READING_KINDS.has(step.kind)) latestReads.set(key, step);
    }
    for (const cause of distinct(causes)) infer(cause, step, 'same_source', 'the same provenance origin and source id');
  }
}

function memoryEdges(ordered: readonly StepState[]): void {
  const writes = new Map<string, StepState>();
  for (const step of ordered) {
    const store = step.facts.memoryStore;
    if (store === undefined) continue;
    if (step.kind === 'memoryStore') writes.set(store, step);
    const write = step.kind === 'memoryContextRetrieval' && writes.get(store);
    if (write) infer(write, step, 'memory', 'the latest write to this memory store');
  }
}

/** Adds the guesses. They follow the causal order, so each points forward and none can close a cycle. */
export function addInferredEdges(ordered: readonly StepState[]): void {
  resultEdges(ordered);
  assignTurns(ordered);
  retryEdges(ordered);
  sourceEdges(ordered);
  memoryEdges(ordered);
}
