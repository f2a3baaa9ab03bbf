import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { Confirm } from '#ui/confirm.tsx';
import { mutesQuery } from '../mute-queries.ts';

export function EndMute({ id }: { readonly id: string }): ReactNode {
  const client = useQueryClient();
  const [isAsked, setAsked] = useState(false);
  const end = useMutation({
    mutationFn: () => unwrap(api.mutes[':id'].$delete({ param: { id } })),
    onSuccess() {
      setAsked(false);
      void client.invalidateQueries(mutesQuery);
    },
  });
  if (end.isSuccess) return <span role="status">Ended.</span>;
  return (
    <>
      <button type="button" className="link whitespace-nowrap" onClick={() => setAsked(true)}>
        End mute
      </button>
      {isAsked && (
        <Confirm
          title="End this mute?"
          action="End the mute"
          call={end}
          onConfirm={end.mutate}
          onClose={() => setAsked(false)}
        >
          <p>Every finding that it covers counts for its session's severity again. Only new ones raise alerts.</p>
        </Confirm>
      )}
    </>
  );
}
