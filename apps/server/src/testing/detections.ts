import { RULE } from '../engine/rules/kept-rules.ts';
import { collection } from '../engine/work/collection.ts';

/** Saves a version of the rule `mine`, unless the keys name another, as the app would. */
export function saveRule({ store, services }, keys, { tenant = 'default', state = 'on' } = {}) {
  const rule = { id: 'mine', title: 'Mine', severity: 'high', ...keys };
  const version = { at: services.now(), by: { id: 'tester', name: 'Tester' }, state, rule };
  return collection(store, RULE).overwrite({ tenant, id: rule.id }, { versions: [version] });
}
