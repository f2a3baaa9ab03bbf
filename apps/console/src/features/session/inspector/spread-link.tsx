import { Link, useNavigate } from '@tanstack/react-router';
import { Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import type { StepAddress } from '#shared/detail-queries.ts';
import { buttonClass } from '#ui/button.tsx';

const LABEL = 'Follow the spread of this write';

export function SpreadLink({ at }: { readonly at: StepAddress }): ReactNode {
  const navigate = useNavigate();
  useShortcuts('Spread', [{ label: LABEL, run: () => navigate({ to: '/spread', search: at }) }]);
  return (
    <Link to="/spread" search={at} className={buttonClass({ size: 'sm' })}>
      <Waypoints aria-hidden size={13} />
      {LABEL}
    </Link>
  );
}
