import { type AuditRow, ENFORCEMENT_WORDS, EXECUTION_WORDS, momentText } from '@acs/view';
import { Link } from '@tanstack/react-router';
import { ShieldOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, VerdictBadge } from '#ui/badge.tsx';
import { StepLabel } from '#ui/step-label.tsx';
import { NotRecorded } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';

interface StepRowsProps {
  readonly rows: readonly AuditRow[];
  /** Opens an action at its receipt, not in the graph. */
  readonly receipts: boolean;
}

/** Two lines a row in a narrow pane, and one in a wide one. */
export function StepRows({ rows, receipts }: StepRowsProps): ReactNode {
  return (
    <ol className="@container divide-y border-t">
      {rows.map(({ key, step, agent, at, verdict, enforcement, execution, hasReceipt }) => (
        <li key={`${key} ${step.id}`}>
          <Link
            to="/sessions/$key"
            params={{ key }}
            search={{ step: step.id, view: receipts && hasReceipt ? 'receipt' : undefined }}
            className="grid @2xl:grid-cols-[minmax(0,2fr)_minmax(0,2fr)_minmax(0,1.5fr)_10.5rem] grid-cols-[minmax(0,1fr)_auto] items-center gap-x-3 py-1.5 -outline-offset-2 hover:bg-hover"
          >
            <span className="truncate">
              <StepLabel step={step} />
            </span>
            <span className="flex items-center @2xl:justify-start justify-end gap-2">
              <VerdictBadge verdict={verdict} kind={step.kind} />
              {enforcement === 'not_enforced' && (
                <Badge tone="failure" icon={ShieldOff}>
                  {ENFORCEMENT_WORDS[enforcement]}
                </Badge>
              )}
              {execution && (
                <span className="@2xl:inline hidden truncate text-muted text-sm">{EXECUTION_WORDS[execution]}</span>
              )}
            </span>
            <span className="flex min-w-0 text-muted">{agent ? <Untrusted value={agent} /> : <NotRecorded />}</span>
            <span className="whitespace-nowrap text-right text-muted text-sm tabular-nums">
              {at === null ? 'Time not recorded' : momentText(at)}
            </span>
          </Link>
        </li>
      ))}
    </ol>
  );
}
