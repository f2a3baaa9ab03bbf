import { PARTIES } from '@acs/model';
import { z } from '@hono/zod-openapi';
import type { Tally } from '../../engine/ingest/tally.ts';
import type { Sender } from '../../platform/principal.ts';

const refusalsSchema = z.object({
  refused: z.number().openapi({ description: 'Whole requests' }),
  lastError: z.object({ at: z.number(), message: z.string() }).nullable(),
});

const senderStatusSchema = refusalsSchema.extend({
  name: z.string(),
  tenant: z.string(),
  party: z.enum(PARTIES).nullable(),
  requests: z.number().openapi({ description: 'Those that were acknowledged' }),
  records: z.number(),
  duplicates: z.number(),
  skipped: z.number(),
  skippedReasons: z.array(z.object({ reason: z.string(), count: z.number() })),
  rejected: z.number(),
  lastReceiptAt: z.number().nullable(),
});

export const receiverStatusSchema = z.object({
  since: z
    .number()
    .openapi({ description: 'The start of this process, and of the counts. Times are Unix milliseconds.' }),
  tokensNeeded: z.boolean(),
  publicUrl: z.string().nullable(),
  grpcPort: z.number().nullable(),
  maxRequestBytes: z.number(),
  senders: z.array(senderStatusSchema),
  strangers: refusalsSchema.openapi({ description: 'Requests with no valid token' }),
});

export type ReceiverStatus = z.infer<typeof receiverStatusSchema>;
export type Refusals = z.infer<typeof refusalsSchema>;
export type SenderStatus = z.infer<typeof senderStatusSchema>;

export const emptyStatus = (sender: Sender): SenderStatus => ({
  ...sender,
  requests: 0,
  records: 0,
  duplicates: 0,
  skipped: 0,
  skippedReasons: [],
  rejected: 0,
  refused: 0,
  lastReceiptAt: null,
  lastError: null,
});

export const rejectedIn = (tally: Tally): number => tally.rejected.length + tally.rejectedUnlisted;

export function addReceipt(status: SenderStatus, tally: Tally, at: number): void {
  status.requests++;
  status.lastReceiptAt = at;
  status.records += tally.records;
  status.duplicates += tally.duplicates;
  status.rejected += rejectedIn(tally);
  for (const [reason, count] of tally.skipped) {
    status.skipped += count;
    const known = status.skippedReasons.find((entry) => entry.reason === reason);
    if (known) known.count += count;
    else status.skippedReasons.push({ reason, count });
  }
}
