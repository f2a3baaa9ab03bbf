import { setTimeout as sleep } from 'node:timers/promises';
import { familyFollower } from './follow-families.ts';
import type { Indexer } from './indexer.ts';
import type { RecheckNeeds } from './rechecker.ts';
import { sweeper } from './sweep-changes.ts';

/** Its `watch` also brings changed rules and mutes to the sessions that are already analysed. */
export interface RuleIndexer extends Indexer {
  /** Resolves once every stored session is under the rules and mutes as they are now. */
  applyChanges(): Promise<void>;
}

const POLL_MS = 500;
const RETRY_MS = 5000;
/** A long family is read whole for each look, so the next waits this many times as long. */
const WAIT_FACTOR = 5;

export function withRuleKeeping(indexer: Indexer, given: Omit<RecheckNeeds, 'signal'>): RuleIndexer {
  const { log } = given;
  const stopping = new AbortController();
  const { signal } = stopping;
  const needs = { ...given, signal };
  const loops: Promise<void>[] = [];
  // One for each kind, so that a mute waits for no rule.
  const sweeps = [sweeper(needs, 'rules', indexer.settle), sweeper(needs, 'mutes', indexer.settle)];
  const followFamilies = familyFollower(needs);

  async function keep(work: () => Promise<unknown>, waitFactor: number): Promise<void> {
    while (!signal.aborted) {
      const start = performance.now();
      const wait = await work().then(
        () => POLL_MS + waitFactor * (performance.now() - start),
        (error: unknown) => {
          if (!signal.aborted) log.error({ err: error }, 'rules have yet to reach some sessions');
          return RETRY_MS;
        },
      );
      await sleep(wait, undefined, { signal }).catch(() => {});
    }
  }

  async function settle(onProgress?: (sessions: number) => void): Promise<void> {
    await indexer.settle(onProgress);
    if ((await followFamilies()) > 0) await indexer.settle();
  }
  return {
    ...indexer,
    settle,
    async applyChanges() {
      for (const sweep of sweeps) await sweep();
      await settle();
    },
    watch(maxRecords) {
      indexer.watch(maxRecords);
      loops.push(...sweeps.map((sweep) => keep(sweep, 0)), keep(followFamilies, WAIT_FACTOR));
    },
    async stop() {
      stopping.abort();
      await indexer.stop();
      await Promise.all(loops);
    },
  };
}
