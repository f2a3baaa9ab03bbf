import type { HideContent } from '@acs/formats';
import type { Store } from '@acs/store';
import type { Sessions } from '../../engine/sessions/sessions.ts';
import type { Settings } from '../../platform/config/settings.ts';

export interface SessionNeeds {
  readonly store: Store;
  readonly sessions: Sessions;
  readonly hideContent: HideContent;
  readonly settings: Pick<Settings, 'evidenceLinks'>;
  readonly now: () => number;
}
