import type { WorkStore } from '@acs/store';
import { type CaptureSettings, captureSettingsSchema } from '../../platform/config/capture.ts';
import { collection, type Kind, NO_TENANT } from '../work/collection.ts';

const POLICY: Kind<CaptureSettings> = { name: 'served-policy', schema: captureSettingsSchema };
const AT = { tenant: NO_TENANT, id: 'capture' };

/**
 * The policy that the store was last served with. A command without a configuration follows it: the defaults would
 * store for good what the console withholds, and would have every session analysed again by other rules.
 */
export const servedPolicy = async (store: WorkStore): Promise<CaptureSettings> =>
  (await collection(store, POLICY).get(AT))?.value ?? captureSettingsSchema.parse({});

export async function keepServedPolicy(store: WorkStore, { capture, decisionTraces }: CaptureSettings): Promise<void> {
  await collection(store, POLICY).overwrite(AT, { capture, decisionTraces });
}
