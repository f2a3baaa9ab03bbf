import type { DecisionTraceSettings, FindingCode, Gap, Sentence, Severity } from '@acs/model';
import type { Node } from '../dag.ts';
import type { Trace } from '../trace.ts';

interface Context {
  readonly trace: Trace;
  readonly settings: DecisionTraceSettings;
  /** By step id. */
  readonly gaps: ReadonlyMap<string, readonly Gap[]>;
}

interface Breach {
  readonly sentence: Sentence;
  /** The other events at fault. An edge that joins one of them to the event is marked as failing. */
  readonly culprits?: readonly Node[];
}

export interface TraceRule {
  readonly code: FindingCode;
  readonly severity: Severity;
  readonly title: string;
  /** The event type that it is raised on; every type if absent. */
  readonly on?: string;
  readonly check: (node: Node, context: Context) => Breach | null;
}
