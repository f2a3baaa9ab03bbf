import type { HealthCell, QueueItem, Sentence } from '@acs/model';
import { writeTime } from '@acs/query';
import type { Range } from '@acs/text';
import { formatBytes, formatDuration, formatTime, plural } from '@acs/text';
import { classKey, type FailureLane, type MarkedCells, POSTURE_WORDS } from '@acs/view';
import { Link } from '@tanstack/react-router';
import { Unplug, X, ZoomIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { periodText } from '#lib/time-labels.ts';
import { api, unwrap } from '#shared/api.ts';
import { rangeQuery } from '#shared/detail-queries.ts';
import { Paged } from '#shared/paged.tsx';
import { SeverityBadge } from '#ui/badge.tsx';
import { buttonClass } from '#ui/button.tsx';
import { AgentName } from '#ui/session-cells.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { SentenceView } from '#ui/untrusted.tsx';
import type { DataSort } from '../data-sort.ts';
import { MarkLink } from './marks.tsx';
import { type HealthSearch, markSearch } from './search.ts';
import { classWords, elapsedText, failuresText, OUTCOME_WORDS, payloadText } from './words.ts';

function selectionWords(search: HealthSearch, lanes: readonly FailureLane[]): Sentence {
  const { at, until, elapsed, payload, outcome, class: key, posture } = search;
  const lane = lanes.find((each) => classKey(each.class) === key);
  const parts: (Sentence | '' | undefined)[] = [
    key ? classWords(lane ? lane.class : key) : outcome && [OUTCOME_WORDS[outcome]],
    posture && [POSTURE_WORDS[posture]],
    elapsed && [`taking ${elapsedText(Number(elapsed))}`],
    payload && [`payload ${payloadText(Number(payload))}`],
    at && until && [periodText(Number(at), Number(until))],
  ];
  return parts.flatMap((part) => (part ? [' · ', ...part] : [])).slice(1);
}

function timing({ elapsedMs, timeoutMs, payloadBytes, reported }: HealthCell): string {
  const measure = reported ? 'took' : 'span of';
  return [
    elapsedMs === undefined ? 'elapsed not recorded' : `${measure} ${formatDuration(elapsedMs)}`,
    timeoutMs !== undefined && `timeout ${formatDuration(timeoutMs)}`,
    payloadBytes !== undefined && formatBytes(payloadBytes),
  ]
    .filter(Boolean)
    .join(' · ');
}

function SessionRow({ session, count, failed, worst }: MarkedCells & { readonly session: QueueItem }): ReactNode {
  const { failure, at } = worst;
  return (
    <Link
      to="/sessions/$key"
      params={{ key: session.key }}
      search={{ step: worst.stepId }}
      className="-mx-2 block rounded-md px-2 py-2 text-sm tabular-nums hover:bg-hover"
    >
      <span className="flex items-center justify-between gap-2 text-base">
        <AgentName session={session} />
        {session.severity && <SeverityBadge severity={session.severity} />}
      </span>
      {failure && (
        <span className="flex min-w-0 items-center gap-1 whitespace-nowrap text-failure">
          <Unplug aria-hidden size={12} className="shrink-0" />
          <span className="flex min-w-0">
            <SentenceView sentence={classWords(failure.classes[0] ?? null)} />
          </span>
          {failure.classes.length > 1 && `+${failure.classes.length - 1}`} · {POSTURE_WORDS[failure.posture]}
        </span>
      )}
      <span className="wrap-anywhere block">{timing(worst)}</span>
      <span className="block text-muted">
        {at === undefined ? 'Time not recorded' : formatTime(BigInt(at) * 1_000_000n)} ·{' '}
        {failed > 0 ? failuresText(failed) : plural(count, 'request')}
      </span>
    </Link>
  );
}

interface MarkedProps {
  /** The sort that the charts count. */
  readonly data: DataSort;
  readonly search: HealthSearch;
  readonly lanes: readonly FailureLane[];
}

export function MarkedSessions({ search, data, lanes }: MarkedProps): ReactNode {
  const { view: _view, ...query } = { ...search, data };
  const words = selectionWords(search, lanes);
  const [from, to] = [search.at, search.until].map((ms) => ms && writeTime(Number(ms)));
  const source = {
    queryKey: ['health', 'sessions', query],
    pageSize: 20,
    fetch: (range: Range) =>
      unwrap(api['guardian-health'].sessions.$get({ query: { ...query, ...rangeQuery(range) } })),
  };
  return (
    <aside aria-label="Sessions" className="relative w-80 shrink-0 overflow-y-auto border-l bg-panel p-4">
      <SectionHeading note="each opens at its worst request">Sessions</SectionHeading>
      {words.length === 0 ? (
        <p className="mt-1 text-muted text-sm">Select a mark to list only its sessions.</p>
      ) : (
        <div className="mt-2 rounded-md bg-selected p-2 text-sm">
          <p>
            <SentenceView sentence={words} />
          </p>
          <p className="mt-1.5 flex gap-1.5">
            {from && to && (
              <Link
                to="/health"
                search={{ ...search, ...markSearch({}), from, to }}
                className={buttonClass({ size: 'sm' })}
              >
                <ZoomIn aria-hidden size={13} />
                Zoom to this time
              </Link>
            )}
            <MarkLink mark={{}} className={buttonClass({ size: 'sm' })}>
              <X aria-hidden size={13} />
              Clear
            </MarkLink>
          </p>
        </div>
      )}
      <Paged source={source} what="sessions">
        {({ items, total, requests }) => (
          <>
            <p role="status" className="border-b py-2 font-semibold">
              {plural(requests, 'request')} in {plural(total, 'session')}
            </p>
            <ul className="divide-y">
              {items.map((item) => (
                <li key={item.session.key}>
                  <SessionRow {...item} />
                </li>
              ))}
            </ul>
          </>
        )}
      </Paged>
    </aside>
  );
}
