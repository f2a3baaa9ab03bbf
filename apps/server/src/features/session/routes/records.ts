import { decodeRecord, placeholderOf } from '@acs/formats';
import type { Tenants } from '@acs/store';
import { textPart } from '@acs/text';
import { contentPlaces, fieldPage, indentJson, type RecordField, recordFields } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { found } from '../../../platform/errors.ts';
import { createRouter, needs, replies, sessionParams } from '../../../platform/http/route.ts';
import { positionParam, rangeQuery, sliceSchema } from '../../../platform/schemas/slice.ts';
import type { SessionNeeds } from '../needs.ts';
import { fieldPageSchema, revealedSchema, shownTextSchema } from '../schemas/record.ts';
import { storedRecord } from '../stored-records.ts';

const params = sessionParams.extend({ sha256: z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 lower-case hex digits') });
const partQuery = z.object({ part: positionParam.default(0) });
const PART = 'One part of the untrusted text; `total` counts the parts';

const download = createRoute({
  method: 'get',
  path: '/sessions/{key}/records/{sha256}',
  summary: 'A stored record less its content fields; with none, the exact bytes that its SHA-256 covers',
  ...needs('read'),
  request: { params },
  responses: replies(z.looseObject({}), 'The record. The header `acs-hidden-values` counts what is left out'),
});

const text = createRoute({
  method: 'get',
  path: '/sessions/{key}/records/{sha256}/text',
  summary: 'A stored record less its content fields, indented for reading',
  ...needs('read'),
  request: { params, query: partQuery },
  responses: replies(shownTextSchema, PART),
});

const fields = createRoute({
  method: 'get',
  path: '/sessions/{key}/records/{sha256}/fields',
  summary: 'Every key and value of a record, laid flat',
  ...needs('read'),
  request: { params, query: rangeQuery(500) },
  responses: replies(fieldPageSchema, 'One page of fields, with long texts cut'),
});

const fieldText = createRoute({
  method: 'get',
  path: '/sessions/{key}/records/{sha256}/fields/{index}',
  summary: "The whole of one field's key or value",
  ...needs('read'),
  request: {
    params: params.extend({ index: positionParam }),
    query: partQuery.extend({ side: z.enum(['key', 'value']).default('value') }),
  },
  responses: replies(sliceSchema(z.string()), PART),
});

/** A POST, so that no link, prefetch or cache can ask for it. */
const reveal = createRoute({
  method: 'post',
  path: '/sessions/{key}/records/{sha256}/reveal',
  summary: 'A stored record with its content fields',
  ...needs('reveal'),
  request: { params },
  responses: replies(revealedSchema, 'The whole record, uncut'),
});

type Address = z.infer<typeof params>;

const fieldsOf = (body: string): RecordField<string>[] =>
  recordFields(decodeRecord(body), placeholderOf(body, 'withheld'));

export function recordRoutes(services: SessionNeeds) {
  const { hideContent } = services;
  const stored = async (tenants: Tenants, { key, sha256 }: Address): Promise<string> =>
    (await storedRecord(services, tenants, key, sha256)).body;
  const shown = async (tenants: Tenants, at: Address) => hideContent(await stored(tenants, at));

  return createRouter()
    .openapi(download, async (c) => {
      const at = c.req.valid('param');
      const { body, hidden } = await shown(c.var.principal.tenants, at);
      const headers = {
        'content-type': 'application/json',
        'content-disposition': `attachment; filename="${at.sha256}${hidden > 0 ? '.partial' : ''}.json"`,
        'acs-hidden-values': String(hidden),
      };
      // Sent as text, since parsing it for c.json would round its integers. The handler's type knows only c.json.
      return c.body(body, 200, headers) as never;
    })
    .openapi(text, async (c) => {
      const { body, hidden } = await shown(c.var.principal.tenants, c.req.valid('param'));
      return c.json({ ...textPart(indentJson(body), c.req.valid('query').part), hidden }, 200);
    })
    .openapi(fields, async (c) => {
      const { body, hidden } = await shown(c.var.principal.tenants, c.req.valid('param'));
      return c.json({ ...fieldPage(fieldsOf(body), c.req.valid('query')), hidden }, 200);
    })
    .openapi(fieldText, async (c) => {
      const at = c.req.valid('param');
      const { side, part } = c.req.valid('query');
      const field = fieldsOf((await shown(c.var.principal.tenants, at)).body)[at.index];
      return c.json(textPart(found(field?.[side], `field ${side}`), part), 200);
    })
    .openapi(reveal, async (c) => {
      const body = await stored(c.var.principal.tenants, c.req.valid('param'));
      const fields = fieldsOf(body);
      return c.json({ text: body, fields, content: contentPlaces(fields, fieldsOf(hideContent(body).body)) }, 200);
    });
}
