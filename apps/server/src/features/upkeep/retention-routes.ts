import type { Store } from '@acs/store';
import { createRoute, z } from '@hono/zod-openapi';
import type { Settings } from '../../platform/config/settings.ts';
import { ApiError } from '../../platform/errors.ts';
import { createRouter, needs, replies } from '../../platform/http/route.ts';
import type { Principal } from '../../platform/principal.ts';
import { endWait, resumeDetail, retentionWait } from './restore-wait.ts';

const responses = replies(
  z.object({
    maxAgeMs: z.number().nullable().openapi({ description: '`null` if this server has retention off' }),
    runtimeMaxAgeMs: z.number().nullable().openapi({ description: '`null` if runtime records go no sooner' }),
    waiting: z.string().nullable().openapi({ description: "Why it waits for an admin's word" }),
    mayResume: z.boolean(),
  }),
  'The state of retention',
);

const status = createRoute({
  method: 'get',
  path: '/retention',
  summary: 'Whether retention is on, and whether it waits after a restore',
  ...needs('admin'),
  responses,
});

const resume = createRoute({
  method: 'post',
  path: '/retention/resume',
  summary: 'Let retention go on after a restore, from its next run',
  ...needs('admin'),
  responses,
});

export function retentionRoutes({ store, settings }: { readonly store: Store; readonly settings: Settings }) {
  const state = async ({ tenants }: Principal) => ({
    maxAgeMs: settings.retention?.maxAge ?? null,
    runtimeMaxAgeMs: settings.runtime.maxAge ?? null,
    waiting: await retentionWait(store),
    mayResume: tenants === 'all',
  });
  return createRouter()
    .openapi(status, async (c) => c.json(await state(c.var.principal), 200))
    .openapi(resume, async (c) => {
      const { waiting, mayResume } = await state(c.var.principal);
      if (!mayResume) throw new ApiError('forbidden', 'This needs the admin permission over every tenant.');
      if (waiting) await endWait(store);
      c.var.access.note({ detail: resumeDetail(waiting) });
      return c.json(await state(c.var.principal), 200);
    });
}
