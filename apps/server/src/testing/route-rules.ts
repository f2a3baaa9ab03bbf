import { call } from './traffic.ts';

const EVERYONE = ['viewer', 'analyst', 'auditor', 'admin'];
const ANALYSTS = ['analyst', 'admin'];
const AUDITORS = ['auditor', 'admin'];
const ADMINS = ['admin'];

const newView = async ({ asAdmin, tenant }) => asAdmin('POST', '/views', { name: crypto.randomUUID(), q: '', tenant });

/**
 * Who may call each route, stated apart from the code. A route that is missing here fails `auth/route-walk.test.ts`.
 *
 * `fill` gives a request that succeeds for someone of `ids.tenant`: `{path, query, json, body}`. Path parameters that it
 * leaves out come from `ids` (tenant, session, key, step, sha256, index, name). `ids.asAdmin(method, path, json)` makes
 * whatever the request uses up. `varies` marks a reply that differs from call to call, and `status` is 200 unless given.
 * A write with another tenant's ids must get 403 or 404, unless it `succeedsAbroad` by doing nothing there.
 */
export const ROUTE_RULES = {
  'GET /me': { roles: EVERYONE },
  'POST /sign-in': { roles: [] },
  'DELETE /sign-in': { roles: EVERYONE, succeedsAbroad: true },

  'GET /sessions': { roles: EVERYONE },
  'GET /changes': { roles: EVERYONE, fill: () => ({ query: { after: 0 } }) },
  'GET /facets': { roles: EVERYONE, fill: () => ({ query: { fields: 'tool,agent,policy,session,tenant,source' } }) },
  'GET /histogram': { roles: EVERYONE },
  'GET /export': { roles: AUDITORS },
  'GET /resolve': { roles: EVERYONE, fill: ({ session }) => ({ query: { session, request: 'r' } }) },
  'GET /live': { roles: EVERYONE },
  'GET /cost': { roles: EVERYONE },
  'GET /guardian-health': { roles: EVERYONE },
  'GET /guardian-health/sessions': { roles: EVERYONE },
  'GET /compare': { roles: EVERYONE, fill: ({ key }) => ({ query: { a: key, b: key } }) },
  'GET /compare/rows': { roles: EVERYONE, fill: ({ key }) => ({ query: { a: key, b: key } }) },

  'GET /sessions/{key}': { roles: EVERYONE },
  'GET /sessions/{key}/match': { roles: EVERYONE },
  'GET /sessions/{key}/report': { roles: EVERYONE },
  'GET /sessions/{key}/rows': { roles: EVERYONE },
  'GET /sessions/{key}/image': { roles: EVERYONE },
  'GET /sessions/{key}/list': { roles: EVERYONE },
  'GET /sessions/{key}/focus': { roles: EVERYONE },
  'GET /sessions/{key}/cone': { roles: EVERYONE, fill: ({ step }) => ({ query: { cone: 'causes', of: step } }) },
  'GET /sessions/{key}/findings': { roles: EVERYONE },
  'GET /sessions/{key}/conformance': { roles: EVERYONE },
  'GET /sessions/{key}/comparable': { roles: EVERYONE },
  'GET /sessions/{key}/cost': { roles: EVERYONE },
  'GET /sessions/{key}/receipts': { roles: EVERYONE },
  'GET /sessions/{key}/receipt': { roles: EVERYONE, fill: ({ step }) => ({ query: { step } }) },
  'GET /sessions/{key}/revision': { roles: EVERYONE },
  'GET /sessions/{key}/gaps': { roles: EVERYONE },
  'GET /sessions/{key}/steps/{step}': { roles: EVERYONE },
  'GET /sessions/{key}/steps/{step}/witnesses': { roles: EVERYONE },
  'GET /sessions/{key}/steps/{step}/accounts': { roles: EVERYONE },
  'GET /sessions/{key}/steps/{step}/links': { roles: EVERYONE },
  'GET /sessions/{key}/records/{sha256}': { roles: EVERYONE },
  'GET /sessions/{key}/records/{sha256}/text': { roles: EVERYONE },
  'GET /sessions/{key}/records/{sha256}/fields': { roles: EVERYONE },
  'GET /sessions/{key}/records/{sha256}/fields/{index}': { roles: EVERYONE },
  'POST /sessions/{key}/records/{sha256}/reveal': { roles: ANALYSTS },

  'GET /views': { roles: EVERYONE },
  'POST /views': { roles: ANALYSTS, fill: ({ tenant }) => ({ json: { name: crypto.randomUUID(), tenant } }) },
  'PUT /views/{id}': {
    roles: ANALYSTS,
    async fill(ids) {
      const { id, name, version } = await newView(ids);
      return { path: { id }, json: { name, version, q: 'verdict:deny' } };
    },
  },
  'DELETE /views/{id}': { roles: ANALYSTS, fill: async (ids) => ({ path: await newView(ids) }) },

  'POST /imports': { roles: ANALYSTS, fill: ({ tenant }) => ({ query: { tenant }, body: call('new', 'r', 'deny') }) },
  // In a tenant that is not the caller's it asks no source.
  'POST /lookup': { roles: EVERYONE, succeedsAbroad: true, fill: ({ session, tenant }) => ({ query: { session, tenant } }) },
  'POST /sessions/{key}/refresh': { roles: EVERYONE },
  'GET /sources': { roles: EVERYONE },
  'POST /sources/{name}/retry': { roles: ADMINS },
  'GET /receiver': { roles: EVERYONE },
  'GET /evidence-links': { roles: EVERYONE },
  'GET /demo': { roles: EVERYONE },
  // These also need the demo's tenant, which nobody in the walk holds.
  'POST /demo': { roles: [] },
  'DELETE /demo': { roles: [] },

  'GET /access-log': { roles: AUDITORS, varies: true, fill: () => ({ query: { limit: 1000 } }) },
  'GET /access-log/people': { roles: AUDITORS },
  'GET /access-log/verification': { roles: AUDITORS, varies: true },
  'GET /access-log/export': { roles: AUDITORS, varies: true },
};
