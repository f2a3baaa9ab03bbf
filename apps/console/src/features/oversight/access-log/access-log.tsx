import { ACCESS_ACTIONS, type Actor, type Quoted } from '@acs/model';
import { escapeText, plural } from '@acs/text';
import { useInfiniteQuery, useQuery, useQueryClient } from '@tanstack/react-query';
import { Download, RotateCw, SearchX, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { stringifySearch } from '#lib/search-params.ts';
import { api, unwrap } from '#shared/api.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { INPUT } from '#ui/input.ts';
import { Empty, errorText, Failed, Loading } from '#ui/states.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { ACTIONS, type Entry, EntryRow } from './entry-row.tsx';
import { type LogSearch, parseLogSearch } from './search.ts';
import { Verification } from './verification.tsx';

const COLUMNS = {
  Entry: 'w-16 text-right',
  'Time, UTC': 'w-38',
  Person: 'w-28 xl:w-40',
  Action: 'w-20',
  What: '',
  Tenants: 'w-20 xl:w-24',
  Outcome: 'w-22',
  From: 'w-24 xl:w-30',
} as const;

interface Props {
  readonly search: LogSearch;
  readonly onChange: (change: LogSearch) => void;
  readonly rangePicker: ReactNode;
}

interface FiltersProps extends Props {
  readonly entries: readonly Entry[];
  readonly session?: { readonly id: Quoted; readonly subagents: number } | null;
}

function Filters({ search, onChange, rangePicker, entries, session }: FiltersProps): ReactNode {
  const known = useQuery({
    queryKey: ['access-log', 'people'],
    queryFn: () => unwrap(api['access-log'].people.$get()),
  });
  const chosen: Actor[] = search.actor ? [{ id: search.actor, name: search.actor }] : [];
  const actors = [...chosen, ...entries.map(({ actor }) => actor), ...(known.data?.people ?? [])];
  const people = [...new Map(actors.map(({ id, name }) => [id, name]))].sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <>
      <select
        aria-label="Person"
        value={search.actor ?? ''}
        onChange={({ currentTarget }) => onChange({ actor: currentTarget.value || undefined })}
        className={`${INPUT} max-w-48`}
      >
        <option value="">Everyone</option>
        {people.map(([id, name]) => (
          <option key={id} value={id}>
            {escapeText(people.filter(([, other]) => other === name).length > 1 ? `${name} (${id})` : name)}
          </option>
        ))}
      </select>
      <select
        aria-label="Action"
        value={search.action ?? ''}
        onChange={({ currentTarget }) => onChange({ action: parseLogSearch({ action: currentTarget.value }).action })}
        className={`${INPUT} max-w-36`}
      >
        <option value="">Every action</option>
        {ACCESS_ACTIONS.map((action) => (
          <option key={action} value={action}>
            {ACTIONS[action].label}
          </option>
        ))}
      </select>
      {rangePicker}
      {search.session && (
        <Button icon={X} title="Show every session" onClick={() => onChange({ session: undefined })}>
          Only session{' '}
          <span className="flex max-w-56">
            <Untrusted value={session?.id ?? search.session} />
          </span>
          {session && session.subagents > 0 && ` and ${plural(session.subagents, 'subagent')}`}
        </Button>
      )}
    </>
  );
}

export function AccessLog(props: Props): ReactNode {
  const { search } = props;
  const client = useQueryClient();
  const log = useInfiniteQuery({
    queryKey: ['access-log', 'entries', search],
    queryFn: ({ pageParam: cursor }) => unwrap(api['access-log'].$get({ query: { ...search, cursor } })),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor ?? undefined,
    refetchOnWindowFocus: false,
  });
  const entries = log.data?.pages.flatMap(({ items }) => items) ?? [];

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 border-b bg-panel px-4 py-2">
        <h1 className="mr-2 font-semibold text-lg">Access log</h1>
        <Filters {...props} entries={entries} session={log.data?.pages[0]?.session} />
        <Button icon={RotateCw} className="ml-auto" onClick={() => client.resetQueries({ queryKey: ['access-log'] })}>
          Refresh
        </Button>
        <a download href={`/api/v1/access-log/export${stringifySearch({ ...search })}`} className={buttonClass()}>
          <Download aria-hidden size={14} />
          Export as OCSF
        </a>
      </div>
      <Verification />
      {log.isPending && <Loading what="the access log" />}
      {log.error && !log.data && <Failed what="the access log" error={log.error} onRetry={log.refetch} />}
      {log.data && entries.length === 0 && <Empty icon={SearchX} title="No entry matches" />}
      {entries.length > 0 && (
        <div className="relative min-h-0 flex-1 overflow-auto">
          <table aria-label="Entries, newest first" className="w-full min-w-[860px] table-fixed">
            <thead className="sticky top-0 z-10 bg-panel text-left text-muted text-sm">
              <tr className="border-b">
                {Object.entries(COLUMNS).map(([name, width]) => (
                  <th key={name} className={`px-2 py-1.5 font-medium first:pl-4 ${width}`}>
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {entries.map((entry) => (
                <EntryRow key={entry.seq} entry={entry} />
              ))}
            </tbody>
          </table>
          <div className="flex items-center gap-3 px-4 py-3 text-muted text-sm">
            {log.hasNextPage && (
              <Button disabled={log.isFetchingNextPage} className="text-text" onClick={() => log.fetchNextPage()}>
                Show older entries
              </Button>
            )}
            {log.error && (
              <span role="alert" className="text-deny">
                {errorText(log.error)}
              </span>
            )}
            A view or search stands for the same person's repeats of it in the next 15 minutes.
          </div>
        </div>
      )}
    </>
  );
}
