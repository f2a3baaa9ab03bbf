import { isDeepStrictEqual } from 'node:util';
import type { Actor, Rule } from '@acs/model';
import type { WorkStore } from '@acs/store';
import { z } from 'zod';
import { collection, type Kind, NO_TENANT, type Stored } from '../work/collection.ts';

export const RULE_STATES = ['on', 'off', 'deleted'] as const;

export interface RuleVersion {
  /** Unix milliseconds. */
  readonly at: number;
  /** Who saved it in the app, or the name of the file that `serve` read it from. */
  readonly by: Actor | { readonly file: string };
  readonly state: (typeof RULE_STATES)[number];
  readonly rule: Rule;
}

/** Under the rule's id, in its tenant or, if it is from a file, in none. A deleted rule keeps its document. */
export interface KeptRule {
  /** The newest first. */
  readonly versions: readonly [RuleVersion, ...RuleVersion[]];
}

const versionSchema = z.object({
  at: z.number(),
  by: z.union([z.object({ id: z.string(), name: z.string() }), z.object({ file: z.string() })]),
  state: z.enum(RULE_STATES),
  // It was checked before it was saved.
  rule: z.custom<Rule>((rule) => typeof rule === 'object' && rule !== null),
});

export const RULE: Kind<KeptRule> = {
  name: 'rule',
  schema: z.object({ versions: z.tuple([versionSchema], versionSchema) }),
  marks: () => [],
};

export const latestOf = ({ value }: Stored<KeptRule>): RuleVersion => value.versions[0];

/** The rules that apply in a tenant. A file's rule stands in for the app's of the same id. */
export async function keptInForce(store: WorkStore, tenant: string): Promise<Stored<KeptRule>[]> {
  const kept = (await collection(store, RULE).list([NO_TENANT, tenant])).filter(
    (each) => latestOf(each).state === 'on',
  );
  const ofFiles = new Set(kept.flatMap((each) => (each.tenant === NO_TENANT ? each.id : [])));
  return kept.filter((each) => each.tenant === NO_TENANT || !ofFiles.has(each.id));
}

export const rulesInForce = async (store: WorkStore, tenant: string): Promise<RuleVersion[]> =>
  (await keptInForce(store, tenant)).map(latestOf);

export interface FileRule {
  readonly file: string;
  readonly rule: Rule;
}

/** Makes these the store's rules from files, so that every replica and command applies the same. */
export async function keepFileRules(store: WorkStore, given: readonly FileRule[], at: number): Promise<void> {
  const rules = collection(store, RULE);
  const kept = new Map((await rules.list([NO_TENANT])).map((each) => [each.id, each]));
  async function save(next: RuleVersion): Promise<void> {
    const before = kept.get(next.rule.id);
    kept.delete(next.rule.id);
    if (before && latestOf(before).state === next.state && isDeepStrictEqual(latestOf(before).rule, next.rule)) return;
    const versions = before?.value.versions ?? [];
    await rules.overwrite({ tenant: NO_TENANT, id: next.rule.id }, { versions: [next, ...versions] }, before?.version);
  }
  for (const { file, rule } of given) await save({ at, by: { file }, state: 'on', rule });
  for (const gone of [...kept.values()]) await save({ ...latestOf(gone), at, state: 'deleted' });
}
