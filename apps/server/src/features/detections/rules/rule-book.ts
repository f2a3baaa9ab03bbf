import type { Rule } from '@acs/model';
import type { WorkStore } from '@acs/store';
import { plural } from '@acs/text';
import pLimit from 'p-limit';
import { applyingIn } from '../../../engine/analysis/sweep-changes.ts';
import { type KeptRule, latestOf, RULE, type RuleVersion } from '../../../engine/rules/kept-rules.ts';
import { collection, NO_TENANT, type Place, type Stored } from '../../../engine/work/collection.ts';
import { ApiError, found } from '../../../platform/errors.ts';
import { actorOf, type Principal } from '../../../platform/principal.ts';
import { isLocked, requireTenant, runnable } from './guards.ts';
import { changeText, type Next } from './log-words.ts';

export const RULES_PER_TENANT = 200;
const VERSIONS = 500;

type Kept = Stored<KeptRule>;

export interface Saved extends Place {
  readonly version: number;
  /** For the access log. */
  readonly what: string;
}

interface Change {
  /** The number of the latest version that the caller has seen. */
  readonly version: number;
  readonly written?: unknown;
  /** The number of a version whose definition comes back. */
  readonly restore?: number;
  readonly state?: RuleVersion['state'];
}

export interface RuleBook {
  create(who: Principal, at: Place, written: unknown, state: 'on' | 'off'): Promise<Saved>;
  change(who: Principal, at: Place, change: Change): Promise<Saved>;
  /** Adds those whose ids are free, or none if they do not all fit. `onAdded` is told of each at once. */
  addLacking(who: Principal, tenant: string, given: readonly Rule[], onAdded: (id: string) => void): Promise<void>;
}

const stands = (kept: Kept | null): kept is Kept => kept !== null && latestOf(kept).state !== 'deleted';

const overtaken = (): ApiError =>
  new ApiError('conflict', 'Someone changed this rule meanwhile. Look at their change, then try again.');

/** The rules that people write in the app. Every change is a new version on top of the one that its author saw. */
export function ruleBook(store: WorkStore, now: () => number): RuleBook {
  const rules = collection(store, RULE);
  // So that many requests at once cannot all find the last free place.
  const inTurn = pLimit(1);

  async function requireRoom(tenant: string, wanted: number): Promise<void> {
    const over = (await rules.list([tenant])).filter(stands).length + wanted - RULES_PER_TENANT;
    if (wanted > 0 && over > 0)
      throw new ApiError('bad_request', `A tenant may hold ${RULES_PER_TENANT} rules. Delete ${over} first.`);
  }

  const isOfFile = async (id: string): Promise<boolean> => stands(await rules.get({ tenant: NO_TENANT, id }));

  async function admit(who: Principal, at: Place, written: unknown): Promise<Rule> {
    const rule = runnable(written, who);
    if (rule.id !== at.id) throw new ApiError('bad_request', 'id: It must be the id in the address.');
    if (await isOfFile(at.id)) throw new ApiError('conflict', 'id: A rule from a file has this id.');
    return rule;
  }

  /** Every analysis reads all of a tenant's rules. One stays until its findings have left the stored sessions. */
  async function forgetOldestDeleted(tenant: string): Promise<void> {
    const deleted = (await rules.list([tenant])).filter((each) => latestOf(each).state === 'deleted');
    const oldest = deleted.sort((a, b) => latestOf(b).at - latestOf(a).at).slice(RULES_PER_TENANT);
    const isApplying = await applyingIn(store);
    for (const each of oldest) if (!isApplying(each)) await rules.delete(each, each.version);
  }

  async function append(who: Principal, at: Place, before: Kept | null, next: Next): Promise<Saved> {
    const earlier = before?.value.versions ?? [];
    const what = changeText(earlier[0], next);
    if (!what) return { ...at, version: earlier.length, what: 'unchanged' };
    // A rule can always be stopped.
    if (earlier.length >= VERSIONS && what !== 'deleted' && what !== 'turned off')
      throw new ApiError('bad_request', `A rule keeps ${plural(VERSIONS, 'version')}. Duplicate it under a new id.`);
    const versions = [{ at: now(), by: actorOf(who), ...next }, ...earlier] as const;
    if ((await rules.put(at, { versions }, before?.version ?? null)) === null) throw overtaken();
    return { ...at, version: versions.length, what };
  }

  return {
    create: (who, at, written, state) =>
      inTurn(async () => {
        requireTenant(who, at.tenant);
        const rule = await admit(who, at, written);
        const before = await rules.get(at);
        if (stands(before)) throw new ApiError('conflict', 'id: Another rule of this tenant has this id.');
        await requireRoom(at.tenant, 1);
        return append(who, at, before, { rule, state });
      }),
    change: (who, at, { version, written, restore, state: wanted }) =>
      inTurn(async () => {
        requireTenant(who, at.tenant);
        const before = found(await rules.get(at), 'rule');
        const { versions } = before.value;
        if (versions.length !== version) throw overtaken();
        const last = latestOf(before);
        const given = restore === undefined ? written : found(versions[version - restore], 'version').rule;
        const state = wanted ?? (last.state === 'deleted' ? 'off' : last.state);
        const isStopped = given === undefined && (state === 'deleted' || (state === 'off' && last.state !== 'deleted'));
        const isOnlyStarted = given === undefined && state === 'on';
        if (!isOnlyStarted && isLocked(before.value, who))
          throw new ApiError('forbidden', 'Only an admin may change a critical rule that someone else has worked on.');
        const rule = isStopped ? last.rule : await admit(who, at, given ?? last.rule);
        if (last.state === 'deleted' && state !== 'deleted') await requireRoom(at.tenant, 1);
        const saved = await append(who, at, before, { rule, state });
        if (state === 'deleted') await forgetOldestDeleted(at.tenant);
        return restore === undefined ? saved : { ...saved, what: `restored version ${restore}; ${saved.what}` };
      }),
    addLacking: (who, tenant, given, onAdded) =>
      inTurn(async () => {
        requireTenant(who, tenant);
        const kept = await rules.list([NO_TENANT, tenant]);
        const taken = new Set(kept.filter(stands).map(({ id }) => id));
        const lacking = given.filter(({ id }) => !taken.has(id)).map((rule) => runnable(rule, who));
        await requireRoom(tenant, lacking.length);
        for (const rule of lacking) {
          const before = kept.find((each) => each.tenant === tenant && each.id === rule.id) ?? null;
          await append(who, { tenant, id: rule.id }, before, { rule, state: 'on' });
          onAdded(rule.id);
        }
      }),
  };
}
