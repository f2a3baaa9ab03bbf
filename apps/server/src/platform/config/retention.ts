import { durationSchema } from '@acs/sources';
import { z } from 'zod';
import { runtimeSchema } from './capture.ts';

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

const SIZE = /^(\d+(?:\.\d+)?) ?(?:([kmgt])(i?)b?|b)?$/i;

/** As the key's name says, a bare number is bytes. */
const sizeSchema = z.unknown().transform((given, context) => {
  const [, amount, prefix = '', binary] = SIZE.exec(String(given).trim()) ?? [];
  const bytes = Math.floor(
    Number(amount) * (binary ? 1024 : 1000) ** (prefix ? 'kmgt'.indexOf(prefix.toLowerCase()) + 1 : 0),
  );
  if (Number.isSafeInteger(bytes)) return bytes;
  context.addIssue({ code: 'custom', message: 'expected a size such as 500MB or 2GiB' });
  return z.NEVER;
});

export const runtimePlaneSchema = runtimeSchema
  .extend({ maxAge: maxAgeSchema.optional(), promotedBytes: sizeSchema.optional() })
  .refine(({ maxAge, promotedBytes }) => promotedBytes === undefined || maxAge !== undefined, {
    path: ['promotedBytes'],
    error: 'it is a budget for the records that are kept past runtime.maxAge, so set that too',
  });
