import { compare } from '../../base/lists.ts';
import type { Activity } from '../base/activity.ts';
import { Pool } from '../base/pool.ts';
import { distance, nearer } from '../base/times.ts';
import { type AcsCall, isJoined, isUnjoined, join } from './acs-calls.ts';

/** They share a call id. Where an id repeats, the nearest pairs are made first. */
export function joinByCallId(tools: readonly Activity[], calls: readonly AcsCall[]): void {
  const pool = new Pool(calls, ({ callIds }) => callIds, isJoined);
  const nearest = ({ callId, tool, start }: Activity): AcsCall | undefined => {
    if (callId === null) return undefined;
    const query = { scopes: [callId], tool, isPast: (call: AcsCall) => call.start > start };
    return nearer(start, pool.last(query), pool.first(query));
  };
  const offers = tools.filter(isUnjoined).flatMap((tool) => {
    const call = nearest(tool);
    return call ? [{ tool, call, apart: distance(tool.start, call.start) }] : [];
  });
  offers.sort((a, b) => compare(a.apart, b.apart));
  const take = (tool: Activity, call: AcsCall | undefined): void => {
    if (call && !call.isJoined) join(tool, call, 'recorded', 'gen_ai.tool.call.id');
  };
  for (const { tool, call } of offers) take(tool, call);
  for (const { tool } of offers) if (isUnjoined(tool)) take(tool, nearest(tool));
}
