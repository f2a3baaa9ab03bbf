import { distinct } from '../../base/lists.ts';
import { listed, say } from '../../base/wording.ts';
import { named } from '../events.ts';
import type { TraceRule } from './rule.ts';

export const missingReference: TraceRule = {
  code: 'missing_reference',
  severity: 'medium',
  title: 'Missing event',
  check(node, { gaps }) {
    const absent = distinct((gaps.get(node.step.id) ?? []).map(({ reference }) => reference.value));
    return absent.length > 0
      ? { sentence: say`${named(node)} depends on ${listed(absent)}, which the trace does not hold.` }
      : null;
  },
};
