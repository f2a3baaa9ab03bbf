import type { Step } from '@acs/model';
import type { Tenants } from '@acs/store';
import { findStep, type KeyedSession } from '@acs/view';
import { z } from '@hono/zod-openapi';
import { familyLedTo } from '../../engine/sessions/former-keys.ts';
import { membersOf } from '../../engine/sessions/members.ts';
import { found } from '../../platform/errors.ts';
import { sessionParams } from '../../platform/http/route.ts';
import type { SessionNeeds } from './needs.ts';

export const stepParams = sessionParams.extend({
  step: z.string().openapi({ description: 'The `id` of a step of that session' }),
});

export const withinQuery = z.object({
  within: z.string().optional().openapi({ description: 'The key of a session above, with whose family it is shown' }),
});

export interface Located {
  readonly tenants: Tenants;
  readonly family: readonly KeyedSession[];
  readonly home: KeyedSession;
  readonly step: Step;
}

export async function locate(
  services: SessionNeeds,
  tenants: Tenants,
  at: z.infer<typeof stepParams>,
  within: string = at.key,
): Promise<Located> {
  const above = within === at.key ? services.sessions.family(tenants, within) : familyLedTo(services, tenants, within);
  const family = membersOf(found(await above, 'session'));
  const home = family.find(({ key }) => key === at.key);
  // A link may name a session that the family does not show, such as a subagent's other parent.
  if (home === undefined) return locate(services, tenants, at);
  return { tenants, family, home, step: found(findStep(home.session, at.step), 'step') };
}
