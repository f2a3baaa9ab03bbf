import { say } from '../../base/wording.ts';
import type { TraceRule } from './rule.ts';

export const duplicateEventId: TraceRule = {
  code: 'duplicate_event_id',
  severity: 'high',
  title: 'Event rewritten',
  check: ({ step, events }) =>
    events.length > 1
      ? { sentence: say`The event id ${step.requestId ?? ''} has ${events.length} different contents. All are kept.` }
      : null,
};
