import { useQuery } from '@tanstack/react-query';
import { useParams, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { EditRule } from '#features/detections/editor/edit-rule.tsx';
import { NewRule } from '#features/detections/editor/new-rule.tsx';
import { NoRule, WithRule } from '#features/detections/with-rule.tsx';
import { meQuery } from '#shared/me.ts';
import { Failed, Loading } from '#ui/states.tsx';

function ForWriters({ children }: { readonly children: ReactNode }): ReactNode {
  const { data, error, refetch } = useQuery(meQuery);
  if (!data)
    return error ? <Failed what="the editor" error={error} onRetry={refetch} /> : <Loading what="the editor" />;
  if (data.permissions.includes('detect')) return children;
  return <NoRule title="You cannot write rules">That takes the analyst or the admin role.</NoRule>;
}

export function NewRulePage(): ReactNode {
  const search = useSearch({ from: '/rules/new' });
  return (
    <ForWriters>
      <NewRule key={JSON.stringify(search)} search={search} />
    </ForWriters>
  );
}

export function EditRulePage(): ReactNode {
  const { tenant, id } = useParams({ from: '/rules/$tenant/$id/edit' });
  return (
    <ForWriters>
      <WithRule at={{ tenant, id }}>{(rule) => <EditRule key={`${tenant} ${id}`} of={rule} />}</WithRule>
    </ForWriters>
  );
}
