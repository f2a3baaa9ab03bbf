import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Check, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { useCan } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';
import { errorText } from '#ui/states.tsx';
import { type Source, sourcesQuery } from './queries.ts';

export function SourceActions({ source: { name, state, gaps } }: { readonly source: Source }): ReactNode {
  const client = useQueryClient();
  const { mutate, error } = useMutation({
    mutationFn: (action: 'retry' | 'acknowledge') => unwrap(api.sources[':name'][action].$post({ param: { name } })),
    onSettled: () => client.invalidateQueries(sourcesQuery),
  });
  const isAdmin = useCan('admin');
  if (!isAdmin || (state !== 'failing' && gaps.every(({ kind }) => kind === 'unread'))) return null;
  return (
    <div className="flex items-center gap-2">
      {error && (
        <span role="alert" className="text-deny text-sm">
          {errorText(error)}
        </span>
      )}
      {gaps.some(({ kind, acknowledgedAt }) => kind === 'lost' && acknowledgedAt === undefined) && (
        <Button
          icon={Check}
          title="Takes what is not available off the queue's banner. Sessions, audits and packs still show it."
          onClick={() => mutate('acknowledge')}
        >
          Acknowledge gaps
        </Button>
      )}
      <Button icon={RotateCw} onClick={() => mutate('retry')}>
        Try again now
      </Button>
    </div>
  );
}
