import type { Store } from '@acs/store';
import type { Sessions } from '../../engine/sessions/sessions.ts';

export interface QueueNeeds {
  readonly store: Store;
  readonly sessions: Sessions;
  readonly now: () => number;
}
