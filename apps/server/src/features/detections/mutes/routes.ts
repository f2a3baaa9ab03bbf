import { randomUUID } from 'node:crypto';
import { MUTE_LIMITS, type Mute } from '@acs/model';
import { checkMute } from '@acs/rules';
import type { Store } from '@acs/store';
import { formatCount, plural, quotedText } from '@acs/text';
import { createRoute, z } from '@hono/zod-openapi';
import type { MutePreview, MuteTrial } from '../../../engine/analysis/try-mute.ts';
import { isInForce, MUTE, mutesInForce } from '../../../engine/rules/kept-mutes.ts';
import { withCoverage } from '../../../engine/rules/mute-coverage.ts';
import type { Sessions } from '../../../engine/sessions/sessions.ts';
import { collection } from '../../../engine/work/collection.ts';
import { ApiError, found } from '../../../platform/errors.ts';
import { createRouter, jsonBody, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { holdsTenant, type Principal } from '../../../platform/principal.ts';
import { keptMuteSchema, listedMuteSchema } from '../../../platform/schemas/mute.ts';
import { muteDraft } from './draft.ts';
import { draftSchema, newMuteSchema, previewQuery, previewSchema } from './schemas.ts';

interface Needs {
  readonly store: Store;
  readonly sessions: Sessions;
  readonly now: () => number;
  readonly tryMute: (tenant: string, mute: MuteTrial) => Promise<MutePreview>;
}

const DAY_MS = 86_400_000;

const list = createRoute({
  method: 'get',
  path: '/mutes',
  summary: 'The mutes in force, with what each covers, and those that have ended',
  ...needs('read'),
  responses: replies(z.object({ items: z.array(listedMuteSchema) }), 'The newest first'),
});

const draft = createRoute({
  method: 'get',
  path: '/sessions/{key}/mute-draft',
  summary: 'Terms for a mute that would cover a finding and its repeats',
  ...needs('mute'),
  request: { params: sessionParams, query: z.object({ code: z.string(), step: z.string().optional() }) },
  responses: replies(draftSchema, 'Empty terms are none'),
});

const preview = createRoute({
  method: 'get',
  path: '/mutes/preview',
  summary: 'What a mute would cover among the stored sessions',
  ...needs('mute'),
  request: { query: previewQuery },
  responses: replies(previewSchema, 'The counts are of the `checked` sessions'),
});

const create = createRoute({
  method: 'post',
  path: '/mutes',
  summary: 'Mute findings, stored ones and those to come',
  ...needs('mute'),
  request: { body: jsonBody(newMuteSchema) },
  responses: replies(keptMuteSchema, 'The mute. It reaches stored sessions in the background'),
});

const end = createRoute({
  method: 'delete',
  path: '/mutes/{id}',
  summary: 'End a mute now. Its record stays',
  ...needs('mute'),
  request: { params: z.object({ id: z.string() }) },
  responses: replies(keptMuteSchema, 'The mute'),
});

function check(principal: Principal, tenant: string, mute: MuteTrial): void {
  if (!holdsTenant(principal, tenant)) throw new ApiError('forbidden', 'You may not mute findings in this tenant.');
  const problems = checkMute(mute).map(({ key, message }) => `${key}: ${message}`);
  if (problems.length > 0) throw new ApiError('bad_request', problems.join('; '));
}

const described = ({ id, code, step, session, coversCritical }: Mute): string =>
  [
    `${id} of ${code}`,
    step && `step ${quotedText({ value: step })}`,
    session && `session ${quotedText({ value: session })}`,
    coversCritical && 'critical findings too',
  ]
    .filter(Boolean)
    .join(', ');

export function muteRoutes({ store, sessions, now, tryMute }: Needs) {
  const mutes = collection(store, MUTE);
  return createRouter()
    .openapi(list, async (c) => {
      const { tenants } = c.var.principal;
      return c.json({ items: await withCoverage(store, tenants, await mutes.list(tenants), now()) }, 200);
    })
    .openapi(draft, async (c) => {
      const { code, step = null } = c.req.valid('query');
      const { item, session } = found(
        await sessions.load(c.var.principal.tenants, c.req.valid('param').key),
        'session',
      );
      const finding = session.findings.find((each) => each.code === code && each.stepId === step);
      return c.json({ tenant: item.tenant, ...muteDraft(session, found(finding, 'finding')) }, 200);
    })
    .openapi(preview, async (c) => {
      const { tenant, coversCritical, ...terms } = c.req.valid('query');
      const mute = { ...terms, coversCritical: coversCritical === 'true' };
      check(c.var.principal, tenant, mute);
      const result = await tryMute(tenant, mute);
      c.var.access.note({ tenants: [tenant], sessions: result.examples.map(({ sessionKey }) => sessionKey) });
      return c.json(result, 200);
    })
    .openapi(create, async (c) => {
      const { principal } = c.var;
      const { tenant, days, ...given } = c.req.valid('json');
      check(principal, tenant, given);
      if (given.coversCritical && !principal.permissions.includes('admin'))
        throw new ApiError('forbidden', 'Only an admin can mute a critical finding.');
      if ((await mutesInForce(store, [tenant], now())).length >= MUTE_LIMITS.inForce)
        throw new ApiError(
          'bad_request',
          `A tenant may have ${formatCount(MUTE_LIMITS.inForce)} mutes in force. End one first.`,
        );
      const [author, createdAt] = [{ id: principal.id, name: principal.name }, now()];
      const mute: Mute = { id: randomUUID(), ...given, author, createdAt, endsAt: createdAt + days * DAY_MS };
      await mutes.put({ tenant, id: mute.id }, mute, null);
      c.var.access.note({ tenants: [tenant], detail: `Made the mute ${described(mute)}, for ${plural(days, 'day')}.` });
      return c.json(mute, 200);
    })
    .openapi(end, async (c) => {
      const { id, name, tenants } = c.var.principal;
      const kept = found(
        (await mutes.list(tenants)).find((each) => each.id === c.req.valid('param').id),
        'mute',
      );
      const mute = await mutes.update(
        kept,
        () => kept.value,
        (current) => (isInForce(current, now()) ? { ...current, endsAt: now(), endedBy: { id, name } } : current),
      );
      c.var.access.note({ tenants: [kept.tenant], detail: `Ended the mute ${described(mute)}.` });
      return c.json(mute, 200);
    });
}
