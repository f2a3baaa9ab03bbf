import type { Finding } from '@acs/model';
import { some } from '../events.ts';
import type { Trace } from '../trace.ts';

/** The one rule about a whole session. */
export const missingUsage = ({ nodes }: Trace): Finding | null =>
  nodes.some(some('usage.recorded'))
    ? null
    : {
        code: 'missing_usage',
        severity: 'low',
        stepId: null,
        title: 'No usage',
        sentence: ['The trace has no usage.recorded event, so its cost is not recorded.'],
        records: [],
      };
