import type { Filter, ValueLeaf } from '@acs/model';
import { variesByStep } from './fields.ts';

/** The values that a filter asks for outside its groups and that a step can hold: what a result should open at. */
export function wantedOfSteps(filter: Filter | undefined): ValueLeaf[] {
  const leaves: ValueLeaf[] = [];
  const pending: [Filter, wanted: boolean][] = filter ? [[filter, true]] : [];
  for (const [node, wanted] of pending) {
    if (node.op === 'not') pending.push([node.of, !wanted]);
    else if ('of' in node) for (const each of node.of) pending.push([each, wanted]);
    else if (wanted && 'field' in node && variesByStep(node.field)) leaves.push(node);
  }
  return leaves;
}
