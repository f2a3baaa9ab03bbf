import { cutWindow, type GraphLayout, layoutGraph, type Overlays } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { found } from '../http/api-error.ts';
import { createRouter, needs, replies, sessionParams } from '../http/route.ts';
import type { Services } from '../services.ts';
import type { Family } from '../sessions/sessions.ts';
import { rowsSchema } from './graph-schemas.ts';

const place = z.coerce.number<string>().int().min(0).optional();
const overlay = z.enum(['on', 'off']).default('on');

const rows = createRoute({
  method: 'get',
  path: '/sessions/{key}/rows',
  summary: "A window of the laid-out graph of a session and its subagents' sessions",
  ...needs('read'),
  request: {
    params: sessionParams,
    query: z.object({
      step: z.string().optional().openapi({ description: 'The selected step; by default that of the worst finding' }),
      from: place.openapi({ description: 'The first row. Without `from` or `y` the window is centred on the step' }),
      y: place.openapi({ description: 'The height to centre on, in pixels' }),
      count: z.coerce.number<string>().int().min(1).max(500).default(128),
      failures: overlay,
      provenance: overlay,
    }),
  },
  responses: replies(rowsSchema, 'The rows, what is drawn beside them, and the extent of the whole graph'),
});

/** A family is replaced when any of its sessions changes, and its layouts go with it. */
const layouts = new WeakMap<Family, Map<string, GraphLayout>>();

function layoutOf(family: Family, overlays: Overlays): GraphLayout {
  const variants = layouts.get(family) ?? new Map<string, GraphLayout>();
  const name = JSON.stringify(overlays);
  const layout =
    variants.get(name) ??
    layoutGraph(
      family.members.map(({ item, session }) => ({ key: item.key, session })),
      overlays,
    );
  layouts.set(family, variants.set(name, layout));
  return layout;
}

export const graphRoutes = ({ sessions }: Services) =>
  createRouter().openapi(rows, async (c) => {
    const { step, failures, provenance, ...range } = c.req.valid('query');
    const family = found(await sessions.family(c.var.principal.tenants, c.req.valid('param').key), 'session');
    const { item, session } = family.root;
    const openingStepId = item.worstFinding?.stepId ?? session.steps[0]?.id ?? null;
    const layout = layoutOf(family, { failures: failures === 'on', provenance: provenance === 'on' });
    const window = cutWindow(layout, { ...range, stepId: step ?? openingStepId ?? undefined });
    return c.json({ ...window, openingStepId, omittedSessions: family.omitted }, 200);
  });
