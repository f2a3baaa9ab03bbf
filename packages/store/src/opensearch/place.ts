import type { Cluster } from './cluster.ts';
import { INDICES } from './layout.ts';
import { digestOf } from './text.ts';

/** An index that a snapshot brings back has a new UUID or, if it replaces a closed one, a new history. */
export async function placeOf(cluster: Cluster): Promise<string> {
  const path = `/${INDICES.map(cluster.alias).join()}/_settings/index.uuid,index.history.uuid`;
  type Reply = Record<string, { settings: Record<string, string> }>;
  const reply = await cluster.send<Reply>('GET', path, { query: { flat_settings: true } });
  const ids = Object.values(reply).flatMap(({ settings }) => Object.values(settings));
  return digestOf(ids.sort().join());
}
