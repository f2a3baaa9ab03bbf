import { formatCount, plural } from '@acs/text';
import type { SpreadReply } from './reply.ts';

const WAITING_COUNTED = 1000;

/** One sentence for each way in which the answer may be short. */
export function leftOutOf({ leftOut, limits }: Pick<SpreadReply, 'leftOut' | 'limits'>): string[] {
  const { nextHop, unreadSessions, absentSubagents, unnamedSteps, failedAnalyses, awaitingAnalysis } = leftOut;
  const { unnamedReaders, earlySteps } = leftOut;
  const atLeast = awaitingAnalysis >= WAITING_COUNTED ? 'at least ' : '';
  return [
    nextHop !== null &&
      `It stops after ${plural(limits.hops, 'hop')}. The next holds ${plural(nextHop, 'more session')}, and more may lie beyond.`,
    unreadSessions > 0 &&
      `It reads up to ${formatCount(limits.sessions)} sessions or ${formatCount(limits.steps)} steps, which leaves out ${plural(unreadSessions, 'session')} that may be exposed, and whatever follows from there. Narrow the query.`,
    absentSubagents > 0 && `Nothing is held of ${plural(absentSubagents, 'subagent')} started after an exposure.`,
    unnamedSteps > 0 &&
      `Not followed: ${plural(unnamedSteps, 'write or start', 'writes or starts')} with no name of a store or session.`,
    unnamedReaders > 0 &&
      `Not listed: ${plural(unnamedReaders, 'session')} that ran after a write, with a memory read that names no store. Search is:unnamed_read.`,
    earlySteps > 0 &&
      `Not followed: ${plural(earlySteps, 'write or start', 'writes or starts')} that a subagent's clock dates before its own start.`,
    failedAnalyses > 0 &&
      `The analysis of ${plural(failedAnalyses, 'session')} failed, so the latest evidence there was not checked.`,
    awaitingAnalysis > 0 &&
      `New evidence of ${atLeast}${plural(awaitingAnalysis, 'session or trace', 'sessions or traces')} is still to be analysed.`,
  ].filter((sentence) => sentence !== false);
}
