import { formatTime, plural } from '@acs/text';
import { tombstoneText } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import { Link, Navigate, useSearch } from '@tanstack/react-router';
import type { InferResponseType } from 'hono/client';
import type { ReactNode } from 'react';
import { fellShort, LookupReport } from '#features/intake/lookup-report.tsx';
import { type OpenSearch, parseOpenSearch } from '#features/intake/open/search.ts';
import { api, unwrap } from '#shared/api.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { AgentName, Headline, SessionSeverity } from '#ui/session-cells.tsx';
import { errorText, Failed, Loading } from '#ui/states.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

type Match = InferResponseType<typeof api.resolve.$get, 200>['matches'][number];

const target = ({ session, stepId }: Match) =>
  ({ to: '/sessions/$key', params: { key: session.key }, search: { step: stepId ?? undefined } }) as const;

export function OpenPage(): ReactNode {
  usePageTitle('Open a link');
  const link = parseOpenSearch(useSearch({ from: '/open' }));
  // A source knows nothing of the console's keys.
  const canAsk = link.session !== undefined || link.correlation_uid !== undefined;
  const complete = canAsk || link.key !== undefined;
  const { data, error, refetch } = useQuery({
    queryKey: ['live', 'resolve', link],
    queryFn: () => unwrap(api.resolve.$get({ query: link })),
    enabled: complete,
    gcTime: 0,
  });
  const namesStep = link.correlation_uid !== undefined || link.request !== undefined;
  const lacksStep = ({ stepId }: Match): boolean => namesStep && stepId === null;
  const isMissing = data?.matches.every(lacksStep) === true;
  const lookup = useQuery({
    queryKey: ['lookup', link],
    queryFn: () => unwrap(api.lookup.$post({ query: link })).finally(refetch),
    enabled: isMissing && canAsk,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    retry: false,
  });

  if (!complete) {
    return (
      <Outcome title="This link names no session" link={link}>
        It needs a session, with or without a request, or else a correlation_uid.
      </Outcome>
    );
  }
  if (error) return <Failed what="the link" error={error} onRetry={refetch} />;
  if (!data) return <Loading what="the link" />;

  const { matches } = data;
  const [first] = matches;
  const rows =
    first &&
    matches.map((match) => (
      <MatchRow key={`${match.session.key} ${match.stepId}`} match={match} lacksStep={lacksStep(match)} />
    ));
  if (lookup.isFetching) {
    return (
      <Outcome title="Asking the sources…" link={link} rows={rows}>
        The console did not hold what this link names, so every source is being asked for it, however old it is.
      </Outcome>
    );
  }

  const report = lookup.error ? (
    <p role="alert" className="text-deny">
      The sources could not be asked. {errorText(lookup.error)}
    </p>
  ) : (
    lookup.data?.answers[0] && <LookupReport lookup={lookup.data} />
  );
  const lookAgain = canAsk && <Button onClick={() => lookup.refetch()}>Look again</Button>;
  const removed = data.removed.map(tombstoneText).join(' ');
  if (!first && removed) {
    return (
      <Outcome title="This session was removed" link={link}>
        {removed}
      </Outcome>
    );
  }
  if (!first) {
    return (
      <Outcome title="No session matches this link" link={link} report={report} action={lookAgain}>
        Its trace may not have reached the console yet. If you have the file, drop it on this page.
      </Outcome>
    );
  }
  if (matches.length === 1 && !lacksStep(first)) {
    if (!lookup.data || !fellShort(lookup.data)) return <Navigate replace {...target(first)} />;
    return (
      <Outcome title="Found, but perhaps not whole" link={link} rows={rows} report={report} action={lookAgain}>
        Not every source gave a whole answer, so the session may lack steps and findings.
      </Outcome>
    );
  }

  return matches.length === 1 ? (
    <Outcome
      title="The session is here, but not this request"
      link={link}
      rows={rows}
      report={report}
      action={lookAgain}
    >
      {removed || 'No record of the request has reached the console.'} You can open the session without it.
    </Outcome>
  ) : (
    <Outcome
      title={`This link has ${plural(matches.length, 'match', 'matches')}`}
      link={link}
      rows={rows}
      report={report}
    >
      Choose the one to open.
    </Outcome>
  );
}

interface OutcomeProps {
  readonly title: string;
  readonly link: OpenSearch;
  readonly rows?: ReactNode;
  readonly report?: ReactNode;
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

function Outcome({ title, link, rows, report, action, children }: OutcomeProps): ReactNode {
  const given = Object.entries(link).filter(([, value]) => value !== undefined);
  return (
    <div className="overflow-y-auto p-4">
      <div className="mx-auto mt-[12vh] flex max-w-2xl flex-col gap-4">
        <div>
          <h1 className="font-semibold text-lg">{title}</h1>
          <p className="mt-1 text-muted">{children}</p>
        </div>
        {given.length > 0 && (
          <dl className="rounded-lg border bg-panel px-3 py-2">
            {given.map(([name, value]) => (
              <div key={name} className="grid grid-cols-[112px_minmax(0,1fr)] py-0.5">
                <dt className="text-muted">{name}</dt>
                <dd>
                  <Untrusted expandable variant="wrap" value={value} />
                </dd>
              </div>
            ))}
          </dl>
        )}
        {rows && (
          <ul aria-label="Matches" className="divide-y overflow-clip rounded-lg border bg-panel">
            {rows}
          </ul>
        )}
        {report}
        <div className="flex gap-2">
          {action}
          <Link to="/" className={buttonClass()}>
            Go to the sessions
          </Link>
        </div>
      </div>
    </div>
  );
}

function MatchRow({ match, lacksStep }: { readonly match: Match; readonly lacksStep: boolean }): ReactNode {
  const { session } = match;
  return (
    <li>
      <Link {...target(match)} className="flex flex-col gap-1 px-3 py-2.5 -outline-offset-2 hover:bg-hover">
        <span className="flex items-center gap-2">
          <SessionSeverity session={session} />
          <Headline session={session} />
        </span>
        <span className="flex flex-wrap items-baseline gap-x-4 text-muted text-sm">
          <Untrusted value={session.id} className="text-text" />
          <AgentName session={session} />
          <span>
            tenant <Untrusted value={session.tenant} />
          </span>
          {session.startTimeUnixNano && <span>{formatTime(session.startTimeUnixNano)}</span>}
          {lacksStep && <span>does not hold this request</span>}
        </span>
      </Link>
    </li>
  );
}
