import { distinct, gather } from '../../base/lists.ts';
import { say } from '../../base/wording.ts';
import { named } from '../events.ts';
import type { TraceRule } from './rule.ts';

export const invalidUsage: TraceRule = {
  code: 'invalid_usage',
  severity: 'low',
  title: 'Unusable usage',
  check(node) {
    const bad = distinct(gather(node.events, ({ badCounts }) => badCounts));
    return bad.length > 0
      ? { sentence: say`${named(node)} gives no whole number from zero up for ${[bad.join(', ')]}.` }
      : null;
  },
};
