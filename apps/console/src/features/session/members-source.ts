import type { Range } from '@acs/text';
import { api, unwrap } from '#shared/api.ts';
import { rangeQuery } from '#shared/detail-queries.ts';

/** A session and then its subagent sessions, or with `skip` 1 those alone. */
export const membersSource = (key: string, pageSize: number, skip: 0 | 1 = 0) => ({
  queryKey: ['session', key, 'members', pageSize, skip],
  pageSize,
  async fetch({ offset, limit }: Range) {
    const query = rangeQuery({ offset: offset + skip, limit });
    const page = await unwrap(api.sessions[':key'].members.$get({ param: { key: encodeURIComponent(key) }, query }));
    return { ...page, total: page.total - skip };
  },
});
