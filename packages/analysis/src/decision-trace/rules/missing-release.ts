import { say } from '../../base/wording.ts';
import { named } from '../events.ts';
import type { TraceRule } from './rule.ts';

export const missingRelease: TraceRule = {
  code: 'missing_release',
  severity: 'medium',
  title: 'No release id',
  check: (node) =>
    node.events.some(({ values }) => values.release_id === undefined)
      ? { sentence: say`${named(node)} does not say which release produced it.` }
      : null,
};
