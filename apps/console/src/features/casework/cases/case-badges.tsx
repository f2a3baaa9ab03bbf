import { type CaseSummary, DEFAULT_TENANT } from '@acs/model';
import { plural } from '@acs/text';
import { BellDot, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';
import { Untrusted } from '#ui/untrusted.tsx';

export function CaseBadges({ of: { status, hold, lateSessions, tenant } }: { readonly of: CaseSummary }): ReactNode {
  return (
    <span className="flex shrink-0 items-center gap-1.5">
      {tenant !== DEFAULT_TENANT && (
        <span className="text-muted text-sm">
          tenant <Untrusted value={tenant} className="align-bottom" />
        </span>
      )}
      {lateSessions > 0 && (
        <Badge tone="ask" icon={BellDot}>
          New evidence in {plural(lateSessions, 'session')}
        </Badge>
      )}
      {hold && <Badge icon={Lock}>Legal hold</Badge>}
      <Badge tone={status === 'open' ? 'focus' : 'neutral'}>{status === 'open' ? 'Open' : 'Closed'}</Badge>
    </span>
  );
}
