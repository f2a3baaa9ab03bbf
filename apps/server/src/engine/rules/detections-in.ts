import { hash } from 'node:crypto';
import type { Mute } from '@acs/model';
import { checkMute, checkRule, type Detections, detectionsOf } from '@acs/rules';
import type { WorkStore } from '@acs/store';
import { LRUCache } from 'lru-cache';
import { mutesInForce } from './kept-mutes.ts';
import { type RuleVersion, rulesInForce } from './kept-rules.ts';

const ready = new LRUCache<string, Detections>({ max: 100 });

/** What another release saved and this one refuses is left out, or it would fail every analysis. */
export function keptDetections(versions: readonly RuleVersion[], mutes: readonly Mute[] = []): Detections {
  const rules = versions.map(({ rule }) => rule);
  const key = hash('sha256', JSON.stringify([rules, mutes]));
  const detections =
    ready.get(key) ??
    detectionsOf(
      rules.filter((rule) => checkRule(rule).rule !== undefined),
      mutes.filter((mute) => checkMute(mute).length === 0),
    );
  ready.set(key, detections);
  return detections;
}

/** Read afresh at each call, so that whichever process analyses a session applies the same. */
export async function detectionsIn(store: WorkStore, tenant: string, now: number): Promise<Detections> {
  const [versions, kept] = await Promise.all([rulesInForce(store, tenant), mutesInForce(store, [tenant], now)]);
  return keptDetections(
    versions,
    kept.map(({ value }) => value),
  );
}
