import { testConsole } from '../../../../testing/test-console.ts';

export const NOON = Date.UTC(2026, 5, 1, 12);
export const period = (from, to) => ({ from: new Date(from).toISOString(), to: new Date(to).toISOString() });

/** A new console that holds the lines, with readers for its audit. */
export async function openAudit(lines, options = {}) {
  const api = await testConsole({ now: () => NOON, ...options });
  if (lines) await api.importLines(lines);
  const address = (path, query = {}) => `/api/v1${path}?${new URLSearchParams(query)}`;
  const get = (path, query) => api.json(address(path, query));
  return {
    ...api,
    get,
    audit: (query) => get('/audit', query),
    rows: (query) => get('/audit/rows', query),
    download: (query) => api.request(address('/audit/report', query)),
  };
}

/** Every figure anywhere in a reply. */
export function figuresIn(reply) {
  const found = [];
  JSON.stringify(reply, (_, value) => {
    if (value?.rows) found.push(value);
    return value;
  });
  return found;
}

export const counts = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([name, { count }]) => [name, count]));
