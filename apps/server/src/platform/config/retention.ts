import { durationSchema } from '@acs/sources';
import { z } from 'zod';

const DAY_MS = 86_400_000;
const UNITS: Readonly<Record<string, string>> = { ms: 'milliseconds', s: 'seconds', m: 'minutes', h: 'hours' };
const IN_DAYS = 'Give months and years in days, such as 180d';

/** Removal is for good, so an age that can only be a slip is refused. */
const maxAgeSchema = z.unknown().transform((given, context) => {
  const ms = durationSchema.safeParse(given).data;
  if (ms !== undefined && ms >= DAY_MS) return ms;
  const unit = String(given).replace(/^\d+/, '');
  const cause =
    ms === undefined ? 'expected an age such as 90d' : `${given} is under a day: ${unit} means ${UNITS[unit]}`;
  context.addIssue({ code: 'custom', message: `${cause}. The least is 1d. ${IN_DAYS}` });
  return z.NEVER;
});

export const retentionSchema = z.strictObject({ maxAge: maxAgeSchema });
