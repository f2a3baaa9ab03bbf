import type { ListedMute } from '@acs/model';
import { z } from '@hono/zod-openapi';

const actor = z.object({ id: z.string(), name: z.string() });

export const keptMuteSchema = z.object({
  id: z.string(),
  code: z.string(),
  step: z.string().optional(),
  session: z.string().optional(),
  reason: z.string(),
  author: actor,
  createdAt: z.number(),
  endsAt: z.number(),
  coversCritical: z.boolean(),
  endedBy: actor.optional(),
});

export const listedMuteSchema = keptMuteSchema
  .extend({ tenant: z.string(), isInForce: z.boolean(), findings: z.number(), sessions: z.number() })
  .openapi('Mute') satisfies z.ZodType<ListedMute>;
