import type { Actor, Mute } from '@acs/model';
import type { Tenants, WorkStore } from '@acs/store';
import { z } from 'zod';
import { collection, type Kind, type Stored } from '../work/collection.ts';

export interface KeptMute extends Mute {
  /** Who ended it before its time. `endsAt` is then when they did. */
  readonly endedBy?: Actor;
}

const actorSchema = z.object({ id: z.string(), name: z.string() });

export const MUTE: Kind<KeptMute> = {
  name: 'mute',
  schema: z.object({
    id: z.string(),
    code: z.string(),
    step: z.string().optional(),
    session: z.string().optional(),
    reason: z.string(),
    author: actorSchema,
    createdAt: z.number(),
    endsAt: z.number(),
    coversCritical: z.boolean(),
    endedBy: actorSchema.optional(),
  }),
  marks: () => [],
};

/** One that was ended stays so, whatever another replica's clock says. */
export const isInForce = ({ endsAt, endedBy }: KeptMute, now: number): boolean => endedBy === undefined && now < endsAt;

export const mutesInForce = async (store: WorkStore, tenants: Tenants, now: number): Promise<Stored<KeptMute>[]> =>
  (await collection(store, MUTE).list(tenants)).filter(({ value }) => isInForce(value, now));
