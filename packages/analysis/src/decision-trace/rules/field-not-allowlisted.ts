import { distinct, gather } from '../../base/lists.ts';
import { listed, say } from '../../base/wording.ts';
import { named } from '../events.ts';
import type { TraceRule } from './rule.ts';

export const fieldNotAllowlisted: TraceRule = {
  code: 'field_not_allowlisted',
  severity: 'low',
  title: 'Field not allowlisted',
  check(node, { settings: { allowlist } }) {
    const outside = distinct(gather(node.events, ({ keys }) => keys)).filter((key) => !allowlist.includes(key));
    return outside.length > 0
      ? { sentence: say`${named(node)} holds ${listed(outside)}, outside the allowlist.` }
      : null;
  },
};
