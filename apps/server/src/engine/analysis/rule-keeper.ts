import { setTimeout as sleep } from 'node:timers/promises';
import type { Store } from '@acs/store';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { z } from 'zod';
import { detectionsIn } from '../rules/detections-in.ts';
import { isInForce, MUTE } from '../rules/kept-mutes.ts';
import { latestOf, RULE } from '../rules/kept-rules.ts';
import { collection, type Kind, NO_TENANT } from '../work/collection.ts';
import type { Indexer } from './indexer.ts';
import type { Changed } from './recheck.ts';
import type { RuleRunner } from './rule-jobs.ts';

/** Its `watch` also brings changed rules and mutes to the sessions that are already analysed. */
export interface RuleIndexer extends Indexer {
  /** Resolves once every stored session is under the rules and mutes as they are now. */
  applyChanges(): Promise<void>;
  /** Whether a rule's latest version has yet to reach some sessions. */
  isApplying(tenant: string, id: string): Promise<boolean>;
}

/** Under `rules` and `mutes`, the state of each that the index has been brought to. */
const APPLIED: Kind<Record<string, string>> = { name: 'detections-applied', schema: z.record(z.string(), z.string()) };
/** The revision up to which each analysis has been followed by a look at the session's relatives. */
const FOLLOWED: Kind<number> = { name: 'families-followed', schema: z.number() };

interface Entry {
  readonly tenant: string;
  readonly name: string;
  readonly state: string;
  readonly change: Changed;
  /** When its state changes by itself. */
  readonly until?: number;
}

const POLL_MS = 500;
const RETRY_MS = 5000;
/** A long family is read whole for each look, so the next waits this many times as long. */
const WAIT_FACTOR = 5;
const KEYS_AT_ONCE = 250;
const EVERY_TENANT = 1_000_000;

const nameOf = (tenant: string, id: string): string => `${tenant} ${id}`;

interface Needs {
  readonly store: Store;
  readonly run: RuleRunner;
  readonly now: () => number;
  readonly log: Logger;
}

export function withRuleKeeping(indexer: Indexer, { store, run, now, log }: Needs): RuleIndexer {
  const [applied, followed] = [collection(store, APPLIED), collection(store, FOLLOWED)];
  const stopping = new AbortController();
  const { signal } = stopping;
  const loops: Promise<void>[] = [];

  const tenants = async (): Promise<string[]> =>
    (await store.countValues('all', { fields: ['tenant'], limit: EVERY_TENANT })).flatMap(({ values }) =>
      values.map(({ value }) => value),
    );

  const entries = {
    rules: async (): Promise<Entry[]> =>
      (await collection(store, RULE).list('all')).map(({ tenant, id, version }) => ({
        tenant,
        name: nameOf(tenant, id),
        state: `${version}`,
        change: { rule: id },
      })),
    mutes: async (): Promise<Entry[]> =>
      (await collection(store, MUTE).list('all')).map(({ tenant, id, value }) => ({
        ...{ tenant, name: nameOf(tenant, id), change: { mute: id, code: value.code } },
        ...(isInForce(value, now()) ? { state: 'on', until: value.endsAt } : { state: 'ended' }),
      })),
  };

  /** One for each kind, so that a mute waits for no rule. What is cut short is done again. */
  function sweeper(id: keyof typeof entries): () => Promise<void> {
    const inTurn = pLimit(1);
    const seen = { revision: -1, stamp: -1, until: 0 };
    async function sweep(): Promise<void> {
      const revision = await store.revision();
      const stamp = revision === seen.revision ? seen.stamp : await store.markStamp('all');
      seen.revision = stamp === seen.stamp ? revision : -1;
      if (stamp === seen.stamp && now() < seen.until) return;
      const [all, done] = [await entries[id](), await applied.get({ tenant: NO_TENANT, id })];
      const pending = all.filter(({ name, state }) => done?.value[name] !== state);
      // Whoever read the rules before the change was analysing something that was dirty by then.
      if (pending.length > 0) await indexer.settle();
      for (const tenant of pending.length > 0 ? await tenants() : []) {
        const changes = pending.flatMap((each) => ([tenant, NO_TENANT].includes(each.tenant) ? each.change : []));
        signal.throwIfAborted();
        for (
          const keys = changes.length > 0 ? await run('affectedBy', tenant, changes, now()) : [];
          keys.length > 0;
        ) {
          signal.throwIfAborted();
          await run('recheck', tenant, keys.splice(0, KEYS_AT_ONCE), now());
        }
      }
      if (pending.length > 0) {
        await indexer.settle();
        await applied.overwrite(
          { tenant: NO_TENANT, id },
          Object.fromEntries(all.map(({ name, state }) => [name, state])),
        );
      }
      Object.assign(seen, { stamp, until: all.reduce((first, { until = first }) => Math.min(first, until), Infinity) });
    }
    return () => inTurn(sweep);
  }

  const inTurn = pLimit(1);
  let followedUpTo = -1;
  /** Sessions are analysed one by one and in any order, so a relative may have been judged without what came since. */
  const followFamilies = (): Promise<number> =>
    inTurn(async () => {
      const { revision } = await store.indexStamp('all');
      if (revision === followedUpTo) return 0;
      let outdated = 0;
      const kept = (await collection(store, RULE).list('all')).filter((each) => latestOf(each).state === 'on');
      const ruled = new Set(kept.map(({ tenant }) => tenant));
      const after = ruled.size > 0 ? ((await followed.get({ tenant: NO_TENANT, id: '' }))?.value ?? 0) : revision;
      for (const tenant of after === revision ? [] : ruled.has(NO_TENANT) ? await tenants() : ruled) {
        if (!(await detectionsIn(store, tenant, now())).rules.some(({ seesFamily }) => seesFamily)) continue;
        signal.throwIfAborted();
        outdated += await run('recheckFamilies', tenant, after, now());
      }
      if (after !== revision) await followed.overwrite({ tenant: NO_TENANT, id: '' }, revision);
      followedUpTo = revision;
      return outdated;
    });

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

  const sweeps = [sweeper('rules'), sweeper('mutes')];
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
    async isApplying(tenant, id) {
      const [rule, done] = [
        await collection(store, RULE).get({ tenant, id }),
        await applied.get({ tenant: NO_TENANT, id: 'rules' }),
      ];
      return rule !== null && done?.value[nameOf(tenant, id)] !== `${rule.version}`;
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
