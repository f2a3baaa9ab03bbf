import { testConsole } from './test-console.ts';

export const BENIGN = { status: { to: 'closed', classification: 'benign', note: 'Expected.' } };

/** A test console with the calls that an analyst's pages make. */
export async function analystConsole(options) {
  const api = await testConsole(options);
  const get = (path) => api.json(`/api/v1${path}`);
  const send = (method, path, json) =>
    api.json(`/api/v1${path}`, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(json) });
  const search = async (q) => (await get(`/sessions?${new URLSearchParams({ q })}`)).items;
  return {
    ...api,
    get,
    send,
    search,
    ids: async (q) => (await search(q)).map(({ id }) => id).sort(),
    /** The session as the queue shows it now. */
    async see(id) {
      const [{ key, revision, recordCount, triage }] = await search(`session:${id}`);
      return { key, revision, recordCount, statusVersion: triage.statusVersion, owner: triage.owner };
    },
    triage: async (sessions, change) => (await send('POST', '/triage', { sessions, ...change })).outcomes,
  };
}
