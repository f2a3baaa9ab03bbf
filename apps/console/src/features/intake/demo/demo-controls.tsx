import { plural } from '@acs/text';
import { type UseMutationResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { FlaskConical, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { useCan } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';
import { errorText } from '#ui/states.tsx';

/** Stays pending until the page shows the change. Even a change that failed may have been made in part. */
function useDemoChange(change: () => Promise<unknown>): UseMutationResult<unknown, Error, void> {
  const client = useQueryClient();
  return useMutation({ mutationFn: change, onSettled: () => client.invalidateQueries() });
}

export function LoadDemoButton(): ReactNode {
  const load = useDemoChange(() => unwrap(api.demo.$post()));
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
  const remove = useDemoChange(() => unwrap(api.demo.$delete()));
  const mayRemove = useCan('admin');
  if (!data?.sessions) return null;
  return (
    <div className="flex items-center gap-2 border-l pl-3 text-muted text-sm">
      <FlaskConical aria-hidden size={13} className="shrink-0" />
      {remove.error ? (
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
    </div>
  );
}
