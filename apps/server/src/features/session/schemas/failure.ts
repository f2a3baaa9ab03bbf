import { type Failure, PARTIES, POSTURES } from '@acs/model';
import { z } from '@hono/zod-openapi';

type TraceText = 'class' | 'detail' | 'errorCode';

const number = z.number().nullable();

/** A report gives a trace's text as it is, and a page gives it quoted and cut. */
export const failureWith = <Text>(
  text: z.ZodType<Text>,
): z.ZodType<Omit<Failure, TraceText> & Record<TraceText, Text>> =>
  z.object({
    class: text,
    posture: z.enum(POSTURES),
    reportedBy: z.enum(PARTIES),
    detail: text,
    errorCode: text,
    timeoutMs: number,
    elapsedMs: number,
    payloadBytes: number,
  });
