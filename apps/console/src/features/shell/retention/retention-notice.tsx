import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useCan } from '#shared/me.ts';
import { onDemand } from '#ui/on-demand.tsx';
import { retentionQuery } from './query.ts';

const Waiting = onDemand(null, async () => (await import('./waiting.tsx')).Waiting);

/** Stands above every page of an admin for as long as retention waits after a restore. */
export function RetentionNotice(): ReactNode {
  const { data } = useQuery({ ...retentionQuery, enabled: useCan('admin') });
  return data?.waiting && (data.maxAgeMs ?? data.runtimeMaxAgeMs) !== null ? <Waiting data={data} /> : null;
}
