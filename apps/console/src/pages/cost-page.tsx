import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Cost } from '#features/oversight/cost/cost.tsx';
import type { CostSearch } from '#features/oversight/cost/search.ts';
import { QueryBar } from '#features/queue/query-bar.tsx';
import { RangePicker } from '#shared/range-picker.tsx';

export function CostPage(): ReactNode {
  const search = useSearch({ from: '/cost' });
  const navigate = useNavigate();
  // Any other change starts the list again at its first page.
  const change = (values: CostSearch): void =>
    void navigate({ to: '/cost', search: { ...search, offset: undefined, ...values } });
  const controls = (
    <>
      <QueryBar search={{ q: search.q }} onSubmit={(q) => change({ q })} />
      <RangePicker range={{ from: search.from, to: search.to }} onChange={change} by="By a session's start" />
    </>
  );
  return <Cost search={search} onChange={change} controls={controls} />;
}
