import { decodeRecord } from '@acs/formats';
import type { Tenants } from '@acs/store';
import { indentJson, recordFieldPage, recordFields, textPart } from '@acs/view';
import { createRoute, z } from '@hono/zod-openapi';
import { found } from '../http/api-error.ts';
import { createRouter, needs, replies, sessionParams } from '../http/route.ts';
import { positionParam, rangeQuery, sliceSchema } from '../schemas/slice.ts';
import { fieldPageSchema } from '../schemas/step-detail.ts';
import type { Services } from '../services.ts';

const params = sessionParams.extend({ sha256: z.string().regex(/^[0-9a-f]{64}$/, 'must be 64 lower-case hex digits') });
const partQuery = z.object({ part: positionParam.default(0) });
const partReply = replies(sliceSchema(z.string()), 'One part of the untrusted text; `total` counts the parts');

const download = createRoute({
  method: 'get',
  path: '/sessions/{key}/records/{sha256}',
  summary: 'A stored record, as the exact bytes that its SHA-256 covers',
  ...needs('read'),
  request: { params },
  responses: replies(z.looseObject({}), 'The record'),
});

const text = createRoute({
  method: 'get',
  path: '/sessions/{key}/records/{sha256}/text',
  summary: 'A stored record, indented for reading',
  ...needs('read'),
  request: { params, query: partQuery },
  responses: partReply,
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
  responses: partReply,
});

export function recordRoutes({ store }: Services) {
  const bodyOf = async (tenants: Tenants, { key, sha256 }: z.infer<typeof params>): Promise<string> =>
    found((await store.readRecords(tenants, key, [sha256]))[0], 'record').body;

  return createRouter()
    .openapi(download, async (c) => {
      const at = c.req.valid('param');
      const headers = {
        'content-type': 'application/json',
        'content-disposition': `attachment; filename="${at.sha256}.json"`,
      };
      // Sent as stored, since parsing it for c.json would round its integers. The handler's type knows only c.json.
      return c.body(await bodyOf(c.var.principal.tenants, at), 200, headers) as never;
    })
    .openapi(text, async (c) => {
      const body = await bodyOf(c.var.principal.tenants, c.req.valid('param'));
      return c.json(textPart(indentJson(body), c.req.valid('query').part), 200);
    })
    .openapi(fields, async (c) => {
      const body = await bodyOf(c.var.principal.tenants, c.req.valid('param'));
      return c.json(recordFieldPage(decodeRecord(body), c.req.valid('query')), 200);
    })
    .openapi(fieldText, async (c) => {
      const at = c.req.valid('param');
      const { side, part } = c.req.valid('query');
      const field = recordFields(decodeRecord(await bodyOf(c.var.principal.tenants, at)))[at.index];
      return c.json(textPart(found(field?.[side], `field ${side}`), part), 200);
    });
}
