import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '#shared/api.ts';
import { WORK } from './work.ts';

export const triageQuery = (key: string) =>
  queryOptions({
    queryKey: [...WORK, 'triage', key],
    queryFn: () => unwrap(api.sessions[':key'].triage.$get({ param: { key: encodeURIComponent(key) } })),
  });

export const removalQuery = (key: string) =>
  queryOptions({
    queryKey: ['live', 'removal', key],
    queryFn: () => unwrap(api.sessions[':key'].removal.$get({ param: { key: encodeURIComponent(key) } })),
  });
