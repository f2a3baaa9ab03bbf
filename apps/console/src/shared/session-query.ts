import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from './api.ts';

/** A session's summary, blind spots and relatives. Every query about one session starts with this one's key. */
export const sessionQuery = (key: string) =>
  queryOptions({
    queryKey: ['session', key],
    queryFn: () => unwrap(api.sessions[':key'].$get({ param: { key: encodeURIComponent(key) } })),
  });
