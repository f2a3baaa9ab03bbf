import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { QueryBar } from '#features/queue/query-bar.tsx';
import { Spread } from '#features/spread/spread.tsx';
import { SpreadWork } from './spread-work.tsx';

export function SpreadPage(): ReactNode {
  const search = useSearch({ from: '/spread' });
  const navigate = useNavigate();
  return (
    <Spread
      search={search}
      onChange={(values) => void navigate({ to: '/spread', search: { ...search, ...values }, replace: true })}
      queryBar={
        <QueryBar ofStep search={{ q: search.q }} onSubmit={(q) => void navigate({ to: '/spread', search: { q } })} />
      }
      Work={SpreadWork}
    />
  );
}
