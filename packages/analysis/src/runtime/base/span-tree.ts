import { RUNTIME_ROLES, type RuntimeRole } from '@acs/model';
import { compare, firstOf, pairKey } from '../../base/lists.ts';
import { withoutRepeats } from '../../steps/join.ts';
import type { StepState } from '../../steps/step-state.ts';
import { isGuardian, type Witness } from '../../witness/witness.ts';
import type { Activity } from './activity.ts';

/** All that has one trace id and span id. */
export interface SpanNode {
  readonly key: string;
  readonly traceId: string | null;
  /** Copies of a runtime span, then log events that say nothing in ACS's terms. */
  records: Witness[];
  /** The ACS step that has this span, and its record of it. The Guardian's claim comes first. */
  acs: { readonly step: StepState; readonly witness: Witness } | null;
  /** The ACS step with no request id that has this span. Its id is the span's, so every copy is its witness. */
  requestless: StepState | null;
  /** False if only log events name it. */
  isPresent: boolean;
  role: RuntimeRole | null;
  parent: SpanNode | null;
  activity: Activity | null;
}

export interface SpanTree {
  /** In an order that arrival has no part in. */
  readonly nodes: readonly SpanNode[];
  readonly at: (traceId: string | null, spanId: string | null) => SpanNode | undefined;
}

const keyOf = (traceId: string | null, spanId: string): string => pairKey(traceId ?? '', spanId);

function roleOf({ records, acs }: SpanNode): RuntimeRole | null {
  const role = RUNTIME_ROLES.find((each) => records.some(({ reading }) => reading?.role === each));
  // A model call that is an ACS span asks for tools like any other.
  return role ?? (acs?.witness.reading?.role === 'model' ? 'model' : null);
}

export function spanTreeOf(acs: readonly StepState[], others: readonly Witness[]): SpanTree {
  const byKey = new Map<string, SpanNode>();
  const nodeOf = ({ traceId, spanId, record, isLogEvent }: Witness): SpanNode => {
    const key = spanId === null ? record : keyOf(traceId, spanId);
    let node = byKey.get(key);
    if (node === undefined) {
      node = {
        key,
        traceId,
        records: [],
        acs: null,
        requestless: null,
        isPresent: false,
        role: null,
        parent: null,
        activity: null,
      };
      byKey.set(key, node);
    }
    node.isPresent ||= !isLogEvent;
    return node;
  };
  for (const witness of others) nodeOf(witness).records.push(witness);
  const rank = (witness: Witness): number => 2 * Number(witness.isLogEvent) + Number(!isGuardian(witness));
  for (const step of acs) {
    for (const witness of step.witnesses) {
      // A log event with a request id of its own happened in the span, and is not the span.
      if (witness.format !== 'span' || (witness.isLogEvent && witness.requestId !== null)) continue;
      const node = nodeOf(witness);
      if (step.requestId === null) node.requestless ??= step;
      if (node.acs === null || rank(witness) < rank(node.acs.witness)) node.acs = { step, witness };
    }
  }

  const at: SpanTree['at'] = (traceId, spanId) => (spanId === null ? undefined : byKey.get(keyOf(traceId, spanId)));
  const nodes = [...byKey.values()].sort((a, b) => compare(a.key, b.key));
  for (const node of nodes) {
    if (node.records.length > 1)
      node.records = withoutRepeats(node.records).toSorted((a, b) => Number(a.isLogEvent) - Number(b.isLogEvent));
    node.role = roleOf(node);
    const parentId = node.acs?.witness.parentSpanId ?? firstOf(node.records, ({ parentSpanId }) => parentSpanId);
    node.parent = at(node.traceId, parentId) ?? null;
  }
  return { nodes, at };
}

export type Climb = (node: SpanNode | null | undefined) => SpanNode | null;

/** Finds a node itself or its nearest ancestor that passes the test. Each span is climbed past once. */
export function climbTo(test: (node: SpanNode) => boolean): Climb {
  const known = new Map<SpanNode, SpanNode | null>();
  return (from) => {
    const path: SpanNode[] = [];
    let node = from ?? null;
    while (node !== null && !test(node) && !known.has(node)) {
      // Until the answer is known, this also ends a climb that runs in a circle.
      known.set(node, null);
      path.push(node);
      node = node.parent;
    }
    const found = node === null || test(node) ? node : (known.get(node) ?? null);
    for (const passed of path) known.set(passed, found);
    return found;
  };
}

/** The span that an ACS record lies directly in. */
export const spanAround = ({ at }: SpanTree, witness: Witness): SpanNode | undefined =>
  at(witness.traceId, witness.isLogEvent ? witness.spanId : witness.parentSpanId);

/** The step that a span is a witness of, once steps are made. */
export const stepAt = (node: SpanNode | null | undefined): StepState | null =>
  node?.acs?.step ?? node?.activity?.step ?? null;
