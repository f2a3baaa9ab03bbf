import { DEFAULT_TENANT, DEMO_TENANT, type QueueItem, type Sentence } from '@acs/model';
import { escapeText, formatCount, plural, sentenceText } from '@acs/text';
import { clsx } from 'clsx';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from './badge.tsx';
import { NotRecorded } from './text.tsx';
import { isLongName, SentenceView, Untrusted } from './untrusted.tsx';

interface CellProps {
  readonly session: QueueItem;
}

/** A shorter name reads better as part of its sentence. */
const CROWDING = 24;

interface FindingLineProps {
  readonly title: string;
  readonly sentence: Sentence;
  readonly isTall: boolean;
}

/** The words around a long subject give way before it does. */
function FindingLine({ title, sentence, isTall }: FindingLineProps): ReactNode {
  const at = sentence.findIndex((part) => typeof part !== 'string');
  const long = sentence[at];
  if (typeof long !== 'object' || long.value.length <= CROWDING || !isLongName(long.value)) {
    return (
      <span
        className={clsx('truncate', isTall && 'xl:line-clamp-2 xl:whitespace-normal xl:text-sm/4')}
        title={sentenceText(sentence)}
      >
        <span className="font-semibold text-text">{title}</span> <SentenceView sentence={sentence} />
      </span>
    );
  }
  return (
    <span className="flex min-w-0 items-baseline" title={sentenceText(sentence)}>
      <span className="mr-1 max-w-3/5 shrink-0 truncate font-semibold text-text">{title}</span>{' '}
      <span className={clsx('shrink-[1000] truncate whitespace-pre!', at > 0 && 'min-w-5')}>
        <SentenceView sentence={sentence.slice(0, at)} />
      </span>
      <Untrusted value={long} className="max-w-[40ch]!" />
      <span className="min-w-4 shrink-[100000] truncate whitespace-pre!">
        <SentenceView sentence={sentence.slice(at + 1)} />
      </span>
    </span>
  );
}

interface HeadlineProps extends CellProps {
  /** In a wide window there is room for a second line. */
  readonly isTall?: boolean;
}

/** A session in one line. A failed analysis comes first, since whatever follows it may be out of date. */
export function Headline({ session, isTall = false }: HeadlineProps): ReactNode {
  const { worstFinding: finding, findingCount, analysisError } = session;
  return (
    <span className="flex min-w-0 items-center gap-1.5 text-muted">
      {analysisError !== null && (
        <Badge tone="failure" icon={TriangleAlert} title={escapeText(analysisError)}>
          Analysis failed
        </Badge>
      )}
      {finding ? (
        <FindingLine title={finding.title} sentence={finding.sentence} isTall={isTall} />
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
