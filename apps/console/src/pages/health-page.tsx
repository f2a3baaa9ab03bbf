import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { GuardianHealth } from '#features/oversight/health/guardian-health.tsx';
import { QueryBar } from '#features/queue/query-bar.tsx';
import type { QueueSearch } from '#shared/queue-search.ts';
import { RangePicker } from '#shared/range-picker.tsx';

export function HealthPage(): ReactNode {
  const search = useSearch({ from: '/health' });
  const navigate = useNavigate();
  const { q, from, to, data, view } = search;
  // The selected mark goes with the charts that it belonged to.
  const change = (values: QueueSearch): void =>
    void navigate({ to: '/health', search: { q, from, to, data, view, ...values } });
  const controls = (
    <>
      <QueryBar search={{ q }} onSubmit={(next) => change({ q: next })} />
      <RangePicker range={{ from, to }} onChange={change} by="By a request's time" />
    </>
  );
  return <GuardianHealth search={search} controls={controls} />;
}
