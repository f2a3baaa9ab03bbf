import { hash } from 'node:crypto';
import { type Detections, detectionsOf } from '@acs/rules';
import type { WorkStore } from '@acs/store';
import { LRUCache } from 'lru-cache';
import { mutesInForce } from './kept-mutes.ts';
import { rulesInForce } from './kept-rules.ts';

export interface InForce extends Detections {
  /** Equal for equal rules and mutes, and empty for none. */
  readonly stamp: string;
}

const ready = new LRUCache<string, InForce>({ max: 100 });

/** Read afresh at each call, so that whichever process analyses a session applies the same. */
export async function detectionsIn(store: WorkStore, tenant: string, now: number): Promise<InForce> {
  const [versions, kept] = await Promise.all([rulesInForce(store, tenant), mutesInForce(store, [tenant], now)]);
  const [rules, mutes] = [versions.map(({ rule }) => rule), kept.map(({ value }) => value)];
  const stamp = rules.length + mutes.length === 0 ? '' : hash('sha256', JSON.stringify([rules, mutes])).slice(0, 24);
  const detections = ready.get(stamp) ?? { ...detectionsOf(rules, mutes), stamp };
  ready.set(stamp, detections);
  return detections;
}
