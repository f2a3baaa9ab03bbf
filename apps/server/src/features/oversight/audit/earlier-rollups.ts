import type { AuditEntry, Store, Tenants } from '@acs/store';

/**
 * Until the index is rebuilt after an upgrade, it holds rollups that name no agent. Their steps count under their
 * session's, so that an agent's audit is not short meanwhile.
 */
export async function withAgents(
  store: Store,
  tenants: Tenants,
  batch: readonly AuditEntry[],
): Promise<readonly AuditEntry[]> {
  const keys = batch.filter(({ audit }) => audit.agents === undefined).map(({ key }) => key);
  if (keys.length === 0) return batch;
  const names = new Map((await store.getSessions(tenants, keys)).map(({ item }) => [item.key, item.agent?.name.value]));
  return batch.map(({ key, audit }) => {
    if (audit.agents !== undefined) return { key, audit };
    const groups = audit.groups.map((group) => ({ ...group, agent: 0 }));
    return { key, audit: { ...audit, agents: [names.get(key) ?? null], groups, digest: 0 } };
  });
}
