import { prohibitedBy } from '@acs/model';
import { distinct, gather } from '../../base/lists.ts';
import { listed, say } from '../../base/wording.ts';
import { named } from '../events.ts';
import type { TraceRule } from './rule.ts';

const matchers = new WeakMap<readonly string[], (key: string) => boolean>();

export const sensitiveField: TraceRule = {
  code: 'sensitive_field',
  severity: 'high',
  title: 'Sensitive field',
  check(node, { settings: { prohibitedFragments } }) {
    const isProhibited = matchers.get(prohibitedFragments) ?? prohibitedBy(prohibitedFragments);
    matchers.set(prohibitedFragments, isProhibited);
    const keys = distinct(gather(node.events, ({ keys, nestedKeys }) => [...keys, ...nestedKeys]));
    const prohibited = keys.filter(isProhibited);
    return prohibited.length > 0
      ? { sentence: say`${named(node)} was sent with ${listed(prohibited)}, which a decision trace may not hold.` }
      : null;
  },
};
