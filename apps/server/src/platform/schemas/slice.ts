import type { Slice } from '@acs/text';
import { z } from '@hono/zod-openapi';

export const sliceSchema = <T>(item: z.ZodType<T>): z.ZodType<Slice<T>> =>
  z.object({ items: z.array(item), total: z.number().openapi({ description: 'The length of the whole list' }) });

export const positionParam = z.coerce.number<string>().int().min(0);

export const rangeQuery = (maxLimit: number) =>
  z.object({
    offset: positionParam.default(0),
    limit: z.coerce.number<string>().int().min(1).max(maxLimit).default(maxLimit),
  });
