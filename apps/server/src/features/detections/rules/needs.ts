import type { Store } from '@acs/store';
import type { Logger } from 'pino';
import type { RunBacktest } from '../../../engine/analysis/backtest.ts';
import type { Sessions } from '../../../engine/sessions/sessions.ts';
import type { Settings } from '../../../platform/config/settings.ts';

export interface RuleNeeds {
  readonly store: Store;
  readonly sessions: Sessions;
  readonly backtest: RunBacktest;
  readonly settings: Settings;
  readonly sources: { readonly stopping: AbortSignal };
  readonly log: Logger;
  readonly now: () => number;
}
