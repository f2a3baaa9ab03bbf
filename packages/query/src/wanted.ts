import { type Filter, TRIAGE_FIELDS } from '@acs/model';

export type ValueLeaf = Extract<Filter, { op: 'term' | 'pattern' }>;

const OF_THE_SESSION: readonly string[] = ['session', 'key', 'tenant', 'agent', ...TRIAGE_FIELDS];

/** The values that a filter asks for and that a step can hold: what a result should open at. */
export function wantedOfSteps(filter: Filter | undefined): ValueLeaf[] {
  const leaves: ValueLeaf[] = [];
  const pending: [Filter, wanted: boolean][] = filter ? [[filter, true]] : [];
  for (const [node, wanted] of pending) {
    if (node.op === 'not') pending.push([node.of, !wanted]);
    else if ('of' in node) for (const each of node.of) pending.push([each, wanted]);
    else if (wanted && 'field' in node && !OF_THE_SESSION.includes(node.field)) leaves.push(node);
  }
  return leaves;
}
