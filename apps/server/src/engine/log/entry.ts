import { ACCESS_ACTIONS, ACCESS_OUTCOMES, type AccessEntry } from '@acs/model';
import { parseAs } from '@acs/pack';
import type { LogRow } from '@acs/store';
import { z } from 'zod';

export const entrySchema = z.object({
  seq: z.int(),
  at: z.int(),
  previous: z.string(),
  actor: z.object({ id: z.string(), name: z.string() }),
  action: z.enum(ACCESS_ACTIONS),
  outcome: z.enum(ACCESS_OUTCOMES),
  operation: z.string(),
  tenants: z.union([z.literal('all'), z.array(z.string()).readonly()]),
  sessions: z.array(z.string()).readonly(),
  parameters: z.record(z.string(), z.string()),
  detail: z.string().nullable(),
  address: z.string().nullable(),
});

export const parseEntry = (text: string): AccessEntry | null => parseAs(entrySchema, text);

/** A row that was tampered with still shows, as an alert. */
export const entryOf = ({ seq, at, text, tenants, sessions }: LogRow): AccessEntry =>
  parseEntry(text) ?? {
    seq,
    at,
    previous: '',
    actor: { id: 'unknown', name: 'Unknown' },
    action: 'alert',
    outcome: 'failed',
    operation: 'access log',
    tenants,
    sessions,
    parameters: {},
    detail: 'This entry cannot be read.',
    address: null,
  };
