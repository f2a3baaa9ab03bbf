import { distinct, gather } from '../../base/lists.ts';
import { listed, say } from '../../base/wording.ts';
import { named } from '../events.ts';
import type { TraceRule } from './rule.ts';

export const sensitiveField: TraceRule = {
  code: 'sensitive_field',
  severity: 'high',
  title: 'Sensitive field',
  check(node, { settings: { prohibitedFragments } }) {
    const prohibited = distinct(gather(node.events, ({ keys, nestedKeys }) => [...keys, ...nestedKeys])).filter(
      (key) => {
        const lower = key.toLowerCase();
        return prohibitedFragments.some((fragment) => lower.includes(fragment));
      },
    );
    return prohibited.length > 0
      ? { sentence: say`${named(node)} was sent with ${listed(prohibited)}, which a decision trace may not hold.` }
      : null;
  },
};
