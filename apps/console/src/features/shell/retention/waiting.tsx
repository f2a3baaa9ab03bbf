import { ageText } from '@acs/view';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { CirclePause } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog-on-demand.tsx';
import { errorText } from '#ui/states.tsx';
import { type RetentionState, retentionQuery } from './query.ts';

export function Waiting({ data }: { readonly data: RetentionState }): ReactNode {
  const client = useQueryClient();
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const resume = useMutation({
    mutationFn: () => unwrap(api.retention.resume.$post()),
    onSuccess(state) {
      close();
      client.setQueryData(retentionQuery.queryKey, state);
    },
  });

  const going = [
    data.maxAgeMs !== null && `each session that has received no record for ${ageText(data.maxAgeMs)}`,
    data.runtimeMaxAgeMs !== null &&
      `the runtime records of each unpromoted session with no new record for ${ageText(data.runtimeMaxAgeMs)}`,
  ].filter(Boolean);

  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" onClick={() => resume.isPending || resume.mutate()}>
        Resume
      </Button>
    </>
  );
  return (
    <section aria-label="Retention" className="flex shrink-0 items-center gap-2 border-b bg-ask/10 px-4 py-1.5">
      <CirclePause aria-hidden size={14} className="shrink-0 text-ask" />
      <p className="min-w-0 flex-1">
        <strong>Retention is waiting.</strong> {data.waiting} Place again any legal hold that it lacks.
        {!data.mayResume && ' An admin of every tenant can then resume it.'}
      </p>
      {data.mayResume && (
        <Button size="sm" onClick={() => setAsking(true)}>
          Resume retention…
        </Button>
      )}
      <Dialog open={isAsking} onClose={close} title="Resume retention?" footer={footer}>
        <p>
          Within an hour it removes for good {going.join(', and ')}, unless a legal hold in this store spares it. Holds
          placed after a backup was made are not in that backup.
        </p>
        {resume.error && (
          <p role="alert" className="mt-2 text-deny">
            {errorText(resume.error)}
          </p>
        )}
      </Dialog>
    </section>
  );
}
