import { queryOptions } from '@tanstack/react-query';
import type { InferResponseType } from 'hono/client';
import { api, unwrap } from '#shared/api.ts';

export type RetentionState = InferResponseType<typeof api.retention.$get, 200>;

export const retentionQuery = queryOptions({ queryKey: ['retention'], queryFn: () => unwrap(api.retention.$get()) });
