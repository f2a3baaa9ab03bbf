import { hash } from 'node:crypto';
import { demoTraffic, type WorkOptions, workTraffic } from '@acs/simulator';
import { plural } from '@acs/text';
import { z } from 'zod';
import { sendLines } from '../features/otlp/send.ts';
import { tokenSchema } from '../platform/config/auth.ts';
import { UserError } from '../platform/errors.ts';
import { print } from './terminal.ts';

const TRAFFIC = {
  demo: demoTraffic,
  work: workTraffic,
  attacks: (options: WorkOptions) => workTraffic({ ...options, attacked: true }),
};

const optionsSchema = z.object({
  traffic: z.enum(['demo', 'work', 'attacks']),
  sessions: z.coerce.number().int().min(0),
  until: z.iso.datetime({ offset: true }).optional(),
  to: z
    .url({ protocol: /^https?$/, abort: true })
    .refine((url) => !new URL(url).username && !new URL(url).password, 'put the token in ACS_INGEST_TOKEN instead')
    .optional(),
});

/** The first eight digits of a UUID or a trace id. */
const ID_START = /\b[0-9a-f]{8}(?=(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|[0-9a-f]{24}\b)/g;

/** The simulator's ids are the same every day. Left so, a second run would read as a second account of the first. */
export function* simulatedDay(
  now: number,
  sessions: number,
  traffic: keyof typeof TRAFFIC = 'demo',
): Generator<string> {
  const mask = hash('sha256', String(now), 'buffer').readUInt32BE();
  const masked = (digits: string): string => ((Number.parseInt(digits, 16) ^ mask) >>> 0).toString(16).padStart(8, '0');
  for (const line of TRAFFIC[traffic]({ now, sessions })) yield `${line.replace(ID_START, masked)}\n`;
}

export async function simulate(options: unknown): Promise<void> {
  const { data, error } = optionsSchema.safeParse(options);
  if (error) throw new UserError(error.issues.map(({ path, message }) => `--${path.join('.')}: ${message}`).join('; '));
  const lines = simulatedDay(
    data.until === undefined ? Date.now() : Date.parse(data.until),
    data.sessions,
    data.traffic,
  );
  if (data.to === undefined) return print(lines);

  const token = process.env.ACS_INGEST_TOKEN || undefined;
  // The HTTP client's own complaint about a header would quote it.
  if (token !== undefined && !tokenSchema.safeParse(token).success)
    throw new UserError('ACS_INGEST_TOKEN does not have the form of a token.');
  const { spans, events } = await sendLines(lines, { url: data.to, token });
  await print([`Sent ${plural(spans, 'span')} and ${plural(events, 'OCSF event')}\n`]);
}
