import { z } from '@hono/zod-openapi';
import { quotedSchema } from './sentence.ts';

/** Which session of a family holds something. */
export const holderSchema = z.object({
  sessionKey: z.string(),
  subagent: quotedSchema
    .nullable()
    .openapi({ description: "The agent, or else the id, of a subagent's session; `null` for the session asked for" }),
});
