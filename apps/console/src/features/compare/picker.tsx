import type { QueueItem } from '@acs/model';
import { parseQuery, problemText } from '@acs/query';
import { formatCount, formatTime, plural } from '@acs/text';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useDraft } from '#lib/use-draft.ts';
import { api, unwrap } from '#shared/api.ts';
import { useTypedValues } from '#shared/typed-values.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { INPUT } from '#ui/input.ts';
import { AgentName, Headline, SessionSeverity } from '#ui/session-cells.tsx';
import { Empty, errorText, Failed, Loading } from '#ui/states.tsx';
import { Restored } from '#ui/text-field.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import type { Side } from './search.ts';

export const sessionLine = ({ startTimeUnixNano: start, stepCount }: QueueItem): string =>
  `${start === null ? 'Start not recorded' : formatTime(start)} · ${plural(stepCount, 'step')}`;

interface PickerProps {
  /** The key of the session that stays. */
  readonly kept: string;
  /** Where the chosen session goes. */
  readonly side: Side;
  readonly onClose: () => void;
}

function Candidates({ kept, side, onClose, q }: PickerProps & { readonly q: string }): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['session', kept, 'comparable', q],
    queryFn: () =>
      unwrap(api.sessions[':key'].comparable.$get({ param: { key: encodeURIComponent(kept) }, query: { q } })),
    placeholderData: keepPreviousData,
  });
  if (error) return <Failed what="sessions" error={error} onRetry={refetch} />;
  if (!data) return <Loading what="sessions" />;
  if (data.total === 0) {
    return (
      <Empty icon={SearchX} title={q ? 'No other session matches' : 'This agent has no other run'}>
        Search by a session id, or with a query as in the queue.
      </Empty>
    );
  }
  return (
    <>
      <p role="status" className="mt-3 mb-1 text-muted text-sm">
        {formatCount(data.items.length)} of {formatCount(data.total)} {q ? 'matches' : 'other runs of this agent'}:
        those without findings first, then those with the most steps in common. Steps line up by kind and tool, whatever
        their verdicts and findings.
      </p>
      <ul className="divide-y">
        {data.items.map(({ session, family, likeness }) => (
          <li key={session.key}>
            <Link
              to="/compare"
              search={{ a: kept, b: kept, [side]: session.key }}
              onClick={onClose}
              className="-mx-2 grid grid-cols-[minmax(0,2fr)_minmax(0,2fr)_5.5rem] items-center gap-x-4 rounded-md px-2 py-1.5 hover:bg-hover"
            >
              <span className="flex min-w-0 items-center gap-2">
                <AgentName session={session} />
                <SessionSeverity session={{ ...session, family }} />
              </span>
              <Headline session={{ ...session, family }} />
              <span className="row-span-2 text-right text-muted text-sm tabular-nums">
                {likeness !== null && `${Math.floor(likeness * 100)}% of steps line up`}
              </span>
              <span className="text-muted text-sm tabular-nums">{sessionLine({ ...session, ...family })}</span>
              <Untrusted value={{ value: session.id, omitted: session.idOmitted }} className="text-muted text-sm" />
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Picker(props: PickerProps): ReactNode {
  const [q, setQ] = useState('');
  const draft = useDraft<'q'>('compare');
  // A draft is kept in the browser's storage, where no address belongs.
  const [unstored, setUnstored] = useState<string>();
  const typed = unstored ?? draft.fields.q ?? q;
  const values = useTypedValues(props.kept);
  const { problem } = parseQuery(q);
  const refusal = values.error ? errorText(values.error) : problem && problemText(problem);
  return (
    <Dialog wide open onClose={props.onClose} title="Compare with another session">
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          values.digest(typed.trim(), (query) => {
            setQ(query);
            setUnstored(undefined);
            draft.discard();
          });
        }}
      >
        <input
          value={typed}
          onChange={({ target: { value } }) => {
            const isPrivate = values.isPrivate(value);
            setUnstored(isPrivate ? value : undefined);
            if (!isPrivate && (value || q)) draft.update({ q: value });
            else draft.discard();
          }}
          aria-label="Session id or query"
          placeholder="A session id, or a query such as tool:email.send severity:none"
          autoComplete="off"
          spellCheck={false}
          className={`${INPUT} min-w-0 flex-1`}
        />
        <Button type="submit">Search</Button>
      </form>
      <div className="mt-2 empty:hidden">
        <Restored draft={draft} />
      </div>
      {refusal ? (
        <p role="alert" className="mt-3 text-deny">
          {refusal}
        </p>
      ) : (
        <Candidates {...props} q={q} />
      )}
    </Dialog>
  );
}
