import type { Store } from '@acs/store';
import type { Sessions } from '../../engine/sessions/sessions.ts';
import type { Sources } from '../sources/sources.ts';

export interface OversightNeeds {
  readonly store: Store;
  readonly sessions: Sessions;
  readonly sources: Pick<Sources, 'of'>;
  readonly now: () => number;
}
