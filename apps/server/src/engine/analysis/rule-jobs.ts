import { trialKeys, tryRule } from './backtest.ts';
import { affectedBy, familiesSince, recheck } from './recheck.ts';
import type { Thread } from './threads.ts';
import { tryMute } from './try-mute.ts';

/** What rules do in worker threads, beside the second pass of an analysis. */
export const RULE_JOBS = { affectedBy, familiesSince, recheck, trialKeys, tryRule, tryMute };

export type RuleRunner = Thread<typeof RULE_JOBS>['run'];
