import type { WorkStore } from '@acs/store';
import { type CaptureSettings, captureSettingsSchema } from '../../platform/config/capture.ts';

/** It holds for the whole store, and no tenant has an empty name. */
const ADDRESS = { kind: 'served-policy', tenant: '', id: 'capture' };

/**
 * The policy that the store was last served with. A command without a configuration follows it: the defaults would
 * store for good what the console withholds, and would have every session analysed again by other rules.
 */
export const servedPolicy = async (store: WorkStore): Promise<CaptureSettings> =>
  captureSettingsSchema.parse((await store.getWork(ADDRESS))?.value ?? {});

export async function keepServedPolicy(store: WorkStore, { capture, decisionTraces }: CaptureSettings): Promise<void> {
  await store.putWork(ADDRESS, { capture, decisionTraces }, (await store.getWork(ADDRESS))?.version ?? null);
}
