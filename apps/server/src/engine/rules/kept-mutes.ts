import type { Mute } from '@acs/model';
import type { Tenants, WorkStore } from '@acs/store';
import { keptMuteSchema } from '../../platform/schemas/mute.ts';
import { collection, type Kind, type Stored } from '../work/collection.ts';

export const MUTE: Kind<Mute> = { name: 'mute', schema: keptMuteSchema, marks: () => [] };

/** One that was ended stays so, whatever another replica's clock says. */
export const isInForce = ({ endsAt, endedBy }: Mute, now: number): boolean => endedBy === undefined && now < endsAt;

export const mutesInForce = async (store: WorkStore, tenants: Tenants, now: number): Promise<Stored<Mute>[]> =>
  (await collection(store, MUTE).list(tenants)).filter(({ value }) => isInForce(value, now));
