import { DEFAULT_TENANT, DEMO_TENANT, type QueueItem, quote } from '@acs/model';
import { escapeText, formatDuration, formatTime, millisBetween, plural } from '@acs/text';
import { streamsText } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { CircleAlert, CornerLeftUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Pivot, PivotButton, PivotSession } from '#shared/pivot.tsx';
import { sessionQuery } from '#shared/session-query.ts';
import { Badge, SeverityBadge } from '#ui/badge.tsx';
import { buttonClass } from '#ui/button.tsx';
import { CopyButton } from '#ui/copy-button.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

/** Any others are among the causes of the session's first step. */
const PARENTS_SHOWN = 2;

function summaryLine(item: QueueItem, subagents: number): string {
  const { startTimeUnixNano: start, endTimeUnixNano: end } = item;
  return [
    start === null ? 'Start not recorded' : formatTime(start),
    start !== null && end !== null && formatDuration(millisBetween(start, end)),
    plural(item.stepCount, 'step'),
    subagents > 0 && plural(subagents, 'subagent session'),
    item.failedAttempts > 0 && `at least ${plural(item.failedAttempts, 'failed attempt')}`,
    streamsText(item.streams),
  ]
    .filter(Boolean)
    .join(' · ');
}

function TenantMark({ tenant }: { readonly tenant: string }): ReactNode {
  if (tenant === DEFAULT_TENANT) return null;
  if (tenant === DEMO_TENANT) return <Badge title="Simulated data">Demo</Badge>;
  return (
    <span className="flex min-w-0 max-w-48 items-center gap-1 text-muted text-sm">
      tenant <Pivot field="tenant" value={tenant} />
    </span>
  );
}

interface SessionHeaderProps {
  readonly sessionKey: string;
  readonly actions: ReactNode;
}

export function SessionHeader({ sessionKey, actions }: SessionHeaderProps): ReactNode {
  const { data } = useQuery(sessionQuery(sessionKey));
  const name = data && (data.item.agent?.name.value ?? data.item.id);
  usePageTitle(name === undefined ? 'Session' : ['Session ', quote(name, 64)]);
  if (!data) return null;
  const { item, parents, subagents } = data;

  return (
    <header className="shrink-0 border-b bg-panel">
      <div className="flex min-h-14 items-center gap-2 px-4 py-1.5">
        <div className="min-w-0 flex-1">
          <div className="flex min-w-0 items-center gap-2">
            <h1 className="flex min-w-0 max-w-[40%] shrink-0 font-semibold text-lg">
              {item.agent ? (
                <Untrusted value={item.agent.name} />
              ) : (
                <span className="text-muted">Agent not recorded</span>
              )}
            </h1>
            {item.agent && (
              <PivotSession value={sessionKey}>
                <PivotButton field="agent" value={item.agent.name} className="-ml-1" />
              </PivotSession>
            )}
            {item.agent?.fromService && (
              <Badge title="No agent id is recorded. This is the name of the service that emitted the trace.">
                service name
              </Badge>
            )}
            {item.severity && <SeverityBadge severity={item.severity} />}
            <TenantMark tenant={item.tenant} />
            <span className="flex min-w-0 items-center text-muted">
              <Untrusted value={item.id} expandable={item.id.length > 64 || escapeText(item.id) !== item.id} />
              <CopyButton variant="ghost" size="sm" aria-label="Copy session id" text={() => escapeText(item.id)} />
            </span>
          </div>
          <p className="text-muted text-sm tabular-nums">{summaryLine(item, subagents.total)}</p>
        </div>
        {parents.items.slice(0, PARENTS_SHOWN).map((parent) => (
          <Link key={parent.key} to="/sessions/$key" params={{ key: parent.key }} className={buttonClass()}>
            <CornerLeftUp aria-hidden size={14} />
            Parent session
            <Untrusted value={parent.agent ?? parent.id} className="max-w-32! text-muted" />
          </Link>
        ))}
        {parents.total > PARENTS_SHOWN && (
          <span className="shrink-0 text-muted text-sm">
            and {plural(parents.total - PARENTS_SHOWN, 'more parent')}
          </span>
        )}
        {actions}
      </div>
      {item.analysisError !== null && (
        <p role="alert" className="flex items-start gap-2 border-t bg-deny/10 px-4 py-1.5">
          <CircleAlert aria-hidden size={14} className="mt-[3px] shrink-0 text-deny" />
          <span className="min-w-0">
            The latest evidence could not be analysed, so this page may lack steps and findings. The evidence is kept.{' '}
            <Untrusted value={item.analysisError} variant="wrap" expandable />
          </span>
        </p>
      )}
    </header>
  );
}
