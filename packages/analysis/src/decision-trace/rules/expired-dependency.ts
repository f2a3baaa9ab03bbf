import type { Sentence } from '@acs/model';
import { say } from '../../base/wording.ts';
import type { Node } from '../dag.ts';
import { commandOf, named } from '../events.ts';
import type { Lapse } from '../validity.ts';
import type { TraceRule } from './rule.ts';

export function lapseSentence(action: Node, { node, why }: Lapse): Sentence {
  const [command, dependency] = [commandOf(action), named(node)];
  switch (why) {
    case 'late':
      return say`${command} was executed after ${dependency} had expired.`;
    case 'early':
      return say`${command} was executed before ${dependency} was valid.`;
    case 'untimed':
      return say`${command} has no readable time, so it is not shown to lie inside the validity of ${dependency}.`;
    case 'unreadable':
      return say`The validity interval of ${dependency} cannot be read, so ${command} is not shown to lie inside it.`;
  }
}

export const expiredDependency: TraceRule = {
  code: 'expired_dependency',
  severity: 'high',
  title: 'Outside validity',
  on: 'action.executed',
  check(action, { trace }) {
    const lapse = trace.lapse(action);
    return lapse && { sentence: lapseSentence(action, lapse), culprits: [lapse.node] };
  },
};
