import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Audit } from '#features/oversight/audit/audit.tsx';
import type { AuditSearch } from '#features/oversight/audit/search.ts';
import { RangePicker } from '#shared/range-picker.tsx';

export function AuditPage(): ReactNode {
  const search = useSearch({ from: '/audit' });
  const navigate = useNavigate();
  const change = (values: AuditSearch, history?: 'replace'): void =>
    void navigate({ to: '/audit', search: { ...search, ...values }, replace: history === 'replace' });
  const picker = (
    <RangePicker
      range={{ from: search.from, to: search.to }}
      // A moment belongs to its period.
      onChange={(range) => change({ ...range, asOf: undefined, offset: undefined })}
      by="By a step's time"
    />
  );
  return <Audit search={search} onChange={change} rangePicker={picker} />;
}
