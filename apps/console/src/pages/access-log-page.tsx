import { useQuery } from '@tanstack/react-query';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { AccessLog } from '#features/oversight/access-log/access-log.tsx';
import type { LogSearch } from '#features/oversight/access-log/search.ts';
import { meQuery } from '#shared/me.ts';
import { RangePicker } from '#shared/range-picker.tsx';
import { Empty, Failed, Loading } from '#ui/states.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

export function AccessLogPage(): ReactNode {
  usePageTitle('Access log');
  const search = useSearch({ from: '/access-log' });
  const navigate = useNavigate();
  const { data: me, error, refetch } = useQuery(meQuery);
  if (!me)
    return error ? <Failed what="the access log" error={error} onRetry={refetch} /> : <Loading what="the access log" />;
  if (!me.permissions.includes('audit'))
    return <Empty as="h1" icon={Lock} title="The access log is for auditors and admins" />;

  const change = (next: LogSearch): void => void navigate({ to: '/access-log', search: { ...search, ...next } });
  const rangePicker = <RangePicker range={search} by="By the time of access" onChange={change} />;
  return <AccessLog search={search} onChange={change} rangePicker={rangePicker} />;
}
