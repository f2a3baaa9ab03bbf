import { DEFAULT_TENANT, DEMO_TENANT, type QueueItem } from '@acs/model';
import { escapeText, formatCount, plural, sentenceText } from '@acs/text';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from './badge.tsx';
import { NotRecorded } from './text.tsx';
import { SentenceView, Untrusted } from './untrusted.tsx';

interface CellProps {
  readonly session: QueueItem;
}

/** A session in one line. A failed analysis comes first, since whatever follows it may be out of date. */
export function Headline({ session }: CellProps): ReactNode {
  const { worstFinding: finding, findingCount, analysisError } = session;
  return (
    <span className="flex min-w-0 items-center gap-1.5 text-muted">
      {analysisError !== null && (
        <Badge tone="failure" icon={TriangleAlert} title={escapeText(analysisError)}>
          Analysis failed
        </Badge>
      )}
      {finding ? (
        <span className="truncate" title={sentenceText(finding.sentence)}>
          <span className="font-semibold text-text">{finding.title}</span> <SentenceView sentence={finding.sentence} />
        </span>
      ) : (
        <span className="truncate">{analysisError === null ? 'No findings' : escapeText(analysisError)}</span>
      )}
      {findingCount > 1 && (
        <Badge title={plural(findingCount - 1, 'more finding')}>
          +{formatCount(findingCount - 1)}
          <span className="sr-only"> more</span>
        </Badge>
      )}
    </span>
  );
}

export function AgentName({ session: { agent } }: CellProps): ReactNode {
  if (agent === null) return <NotRecorded />;
  return (
    <span className="flex min-w-0 items-baseline gap-1.5">
      <Untrusted value={agent.name} />
      {agent.fromService && (
        <span title="No agent id is recorded: this is the service that sent the trace" className="text-muted text-xs">
          service
        </span>
      )}
    </span>
  );
}

export function TenantMark({ session: { tenant } }: CellProps): ReactNode {
  if (tenant === DEFAULT_TENANT) return null;
  const demo = tenant === DEMO_TENANT;
  return (
    <span
      title={demo ? 'Simulated data' : `Tenant ${escapeText(tenant)}`}
      className="max-w-24 shrink-0 truncate rounded border border-dashed border-line-strong px-1.5 text-muted text-xs"
    >
      {demo ? 'Demo' : escapeText(tenant)}
    </span>
  );
}
