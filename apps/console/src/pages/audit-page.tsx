import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Audit } from '#features/oversight/audit/audit.tsx';
import type { AuditSearch } from '#features/oversight/audit/search.ts';
import { RangePicker } from '#features/queue/range-picker.tsx';

export function AuditPage(): ReactNode {
  const search = useSearch({ from: '/audit' });
  const navigate = useNavigate();
  const change = (values: AuditSearch): void => void navigate({ to: '/audit', search: { ...search, ...values } });
  const picker = <RangePicker range={{ from: search.from, to: search.to }} onChange={change} by="By a step's time" />;
  return <Audit search={search} onChange={change} rangePicker={picker} />;
}
