import type { Mute } from '@acs/model';
import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { api, unwrap } from '#shared/api.ts';

export interface MuteScope extends Pick<Mute, 'code' | 'coversCritical'> {
  readonly tenant: string;
  readonly step: string;
  readonly session: string;
}

export const mutesQuery = queryOptions({
  queryKey: ['live', 'mutes'],
  queryFn: async () => (await unwrap(api.mutes.$get())).items,
});

export const draftQuery = (key: string, code: string, step: string | null) =>
  queryOptions({
    queryKey: ['mute', 'draft', key, code, step],
    queryFn: () =>
      unwrap(api.sessions[':key']['mute-draft'].$get({ param: { key }, query: { code, step: step ?? undefined } })),
    gcTime: 0,
  });

export const previewQuery = (scope: MuteScope) =>
  queryOptions({
    queryKey: ['mute', 'preview', scope],
    queryFn: ({ signal }) =>
      unwrap(
        api.mutes.preview.$get(
          { query: { ...scope, coversCritical: `${scope.coversCritical}` } },
          { init: { signal } },
        ),
      ),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
