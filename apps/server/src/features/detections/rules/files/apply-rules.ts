import { isDeepStrictEqual } from 'node:util';
import type { Rule } from '@acs/model';
import type { WorkStore } from '@acs/store';
import { type AccessLog, commandUser } from '../../../../engine/log/access-log.ts';
import { type FileRule, keepFileRules, rulesInForce } from '../../../../engine/rules/kept-rules.ts';
import { NO_TENANT } from '../../../../engine/work/collection.ts';
import type { Config } from '../../../../platform/config/config.ts';
import { UserError } from '../../../../platform/errors.ts';
import { readRules, type TestedRule } from './read-rules.ts';

interface Needs {
  readonly store: WorkStore;
  readonly accessLog: Pick<AccessLog, 'record'>;
  readonly now: () => number;
}

const LISTED_IDS = 20;

export const configuredRules = ({ rules = [], file }: Pick<Config, 'rules' | 'file'>): Promise<TestedRule[]> =>
  readRules(rules, file);

/** Empty if these are the store's rules from files already. */
async function changesBy(store: WorkStore, given: readonly FileRule[]): Promise<string> {
  const byId = (some: readonly { rule: Rule }[]): Map<string, Rule> => new Map(some.map(({ rule }) => [rule.id, rule]));
  const [old, next] = [byId(await rulesInForce(store, NO_TENANT)), byId(given)];
  const changes = {
    added: [...next.keys()].filter((id) => !old.has(id)),
    changed: [...next.keys()].filter((id) => old.has(id) && !isDeepStrictEqual(old.get(id), next.get(id))),
    removed: [...old.keys()].filter((id) => !next.has(id)),
  };
  return Object.entries(changes)
    .filter(([, ids]) => ids.length > 0)
    .map(([how, ids]) => {
      const more = ids.length > LISTED_IDS ? ` and ${ids.length - LISTED_IDS} more` : '';
      return `${how} ${ids.slice(0, LISTED_IDS).join(', ')}${more}`;
    })
    .join('; ');
}

/** Makes these the store's rules from files, and says what that changed. */
export async function applyRules(
  { store, accessLog, now }: Needs,
  given: readonly FileRule[],
  operation: string,
): Promise<string | null> {
  const changes = await changesBy(store, given);
  if (changes === '') return null;
  const detail = `Rules from files: ${changes}.`;
  const access = { actor: commandUser(), action: 'change', operation, tenants: 'all', detail } as const;
  await accessLog.record({ ...access, outcome: 'begun' });
  await keepFileRules(store, given, now());
  await accessLog.record(access);
  return detail;
}

/** For a command on a store that has been served. It does not use these files, so a mistake in them does not stop it. */
export async function otherRulesNotice(store: WorkStore, config: Config): Promise<string | null> {
  if (config.rules === undefined) return null;
  const given = await configuredRules(config).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error;
  });
  if (given && (await changesBy(store, given)) === '') return null;
  const mistakes = given ? '' : ' The rules in --config have a mistake, which acs-console rules test names.';
  return `The store is served with other rules, which only serve changes. This command follows the store.${mistakes}`;
}
