import type { WorkAddress, WorkChange, WorkStore } from '@acs/store';
import { z } from 'zod';
import { type Kind, NO_TENANT } from '../../../../engine/work/collection.ts';

/** For documents that only this feature writes, and that are read too often to check member by member. */
export const kindOf = <Value>(name: string): Kind<Value> => ({
  name,
  schema: z.custom<Value>((value) => typeof value === 'object' && value !== null),
});

/** An id that sorts as its number does. */
export const sortable = (number: number): string => String(Math.floor(number)).padStart(15, '0');

/** A document as it was read. `version` is `null` if there was none. */
export interface Read<Value> extends WorkAddress {
  readonly value: Value;
  readonly version: number | null;
}

export async function readOr<Value>(
  store: WorkStore,
  kind: Kind<Value>,
  id: string,
  absent: Value,
): Promise<Read<Value>> {
  const address = { tenant: NO_TENANT, kind: kind.name, id };
  const found = await store.getWork(address);
  return { ...address, value: found ? kind.schema.parse(found.value) : absent, version: found?.version ?? null };
}

/** With no value it deletes. */
export const changeTo = <Value>(
  { tenant, kind, id, version }: Omit<Read<Value>, 'value'>,
  value?: Value,
): WorkChange => ({ tenant, kind, id, value, expected: version });

export const creation = <Value>(kind: Kind<Value>, id: string, value: Value): WorkChange =>
  changeTo({ tenant: NO_TENANT, kind: kind.name, id, version: null }, value);
