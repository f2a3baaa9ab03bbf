import { plural } from '@acs/text';
import { type UseMutationResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { FlaskConical, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { problemWith } from '#lib/problems.ts';
import { api, unwrap } from '#shared/api.ts';
import { useCan } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';
import { Confirm } from '#ui/confirm.tsx';
import { errorText } from '#ui/states.tsx';

/** Stays pending until the page shows the change. Even a change that failed may have been made in part. */
function useDemoChange(change: () => Promise<unknown>): UseMutationResult<unknown, Error, void> {
  const client = useQueryClient();
  return useMutation({ mutationFn: change, onSettled: () => client.invalidateQueries() });
}

export function LoadDemoButton(): ReactNode {
  const load = useDemoChange(() => unwrap(api.demo.$post({ query: {} })));
  if (!useCan('admin')) return <p className="text-muted">An admin can load them.</p>;
  return (
    <>
      <Button icon={Play} disabled={load.isPending} onClick={() => load.mutate()}>
        {load.isPending ? 'Loading the demo…' : 'Load the demo'}
      </Button>
      {load.error && (
        <p role="alert" className="text-deny">
          Could not load the demo. {errorText(load.error)}
        </p>
      )}
    </>
  );
}

export function DemoNotice(): ReactNode {
  const { data } = useQuery({ queryKey: ['demo'], queryFn: () => unwrap(api.demo.$get()) });
  const remove = useDemoChange(() => unwrap(api.demo.$delete({ query: {} })));
  const removeAll = useDemoChange(() => unwrap(api.demo.$delete({ query: { work: 'delete' } })));
  // The server refuses while people have worked on the demo, and says what they would lose.
  const work = problemWith(remove.error, 'work');
  const mayRemove = useCan('admin');
  if (!data?.sessions) return null;
  return (
    <div className="flex items-center gap-2 border-l pl-3 text-muted text-sm">
      <FlaskConical aria-hidden size={13} className="shrink-0" />
      {remove.error && !work ? (
        <span role="alert" className="text-deny">
          Could not remove the demo. {errorText(remove.error)}
        </span>
      ) : (
        <span>Includes {plural(data.sessions, 'simulated session')}, marked Demo</span>
      )}
      {mayRemove && (
        <Button size="sm" className="text-text" disabled={remove.isPending} onClick={() => remove.mutate()}>
          {remove.isPending ? 'Removing…' : 'Remove demo'}
        </Button>
      )}
      {work && (
        <Confirm
          title="Remove the demo?"
          action="Delete it all"
          call={removeAll}
          onConfirm={() => removeAll.mutate(undefined, { onSuccess: remove.reset })}
          onClose={remove.reset}
        >
          <p className="first-letter:uppercase">{work}.</p>
          <p>None of it can be brought back. Real sessions, and the work on them, are not touched.</p>
        </Confirm>
      )}
    </div>
  );
}
