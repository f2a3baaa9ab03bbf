import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useId } from 'react';
import { besides, problemWith } from '#lib/problems.ts';
import { useDraft } from '#lib/use-draft.ts';
import { api, unwrap } from '#shared/api.ts';
import type { FindingAt } from '#shared/finding-actions.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { FindingTitle } from '#ui/finding-title.tsx';
import { FIELD, INPUT } from '#ui/input.ts';
import { Refusal } from '#ui/opinion.tsx';
import { NotLoaded } from '#ui/states.tsx';
import { Restored, TextField } from '#ui/text-field.tsx';
import { draftQuery, type MuteScope, mutesQuery } from '../mute-queries.ts';
import { isValid, Scope } from './scope.tsx';

const LENGTHS = { 1: '1 day', 7: '7 days', 30: '30 days', 90: '90 days', 365: '1 year' };

interface MuteDialogProps extends FindingAt {
  readonly onSaved: () => void;
  readonly onClose: () => void;
}

export function MuteDialog({ sessionKey, finding, onSaved, onClose }: MuteDialogProps): ReactNode {
  const form = useId();
  const client = useQueryClient();
  const { code, stepId, severity } = finding;
  const offered = useQuery(draftQuery(sessionKey, code, stepId));
  const draft = useDraft<'step' | 'session' | 'reason' | 'days'>('mute', sessionKey, code, stepId);
  const { tenant = '', step = '', session = '' } = { ...offered.data, ...draft.fields };
  const { reason = 'Known to be harmless.', days = '30' } = draft.fields;
  const scope: MuteScope = { tenant, code, step, session, coversCritical: severity === 'critical' };
  const isReady = offered.data !== undefined && isValid(scope);
  const create = useMutation({
    mutationFn: () => unwrap(api.mutes.$post({ json: { ...scope, reason, days: Number(days) } })),
    onSuccess() {
      onSaved();
      onClose();
      void client.invalidateQueries(mutesQuery);
    },
  });

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    if (isReady && !create.isPending) draft.until(create.mutateAsync());
  }

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={form} variant="primary" disabled={!isReady} aria-busy={create.isPending}>
        Mute
      </Button>
    </>
  );
  return (
    <Dialog open wide onClose={onClose} title="Mute findings like this one" footer={footer}>
      <form id={form} onSubmit={save} className="flex flex-col gap-3">
        <div>
          <FindingTitle finding={finding} className="font-semibold" />
          <p className="mt-1 text-muted text-sm">
            A muted finding stays in its session, reports and packs. It stops counting for severity and raises no alert.
            {scope.coversCritical && <strong className="text-deny"> This mute covers critical findings.</strong>}
          </p>
        </div>
        {offered.data ? (
          <Scope scope={scope} isAgentOnly={offered.data.isAgentOnly} onChange={draft.update} />
        ) : (
          <NotLoaded what="the terms" error={offered.error} onRetry={offered.refetch} />
        )}
        <TextField
          first
          required
          label="Reason"
          value={reason}
          onChange={(reason) => draft.update({ reason })}
          problem={problemWith(create.error, 'reason')}
        >
          <label className={FIELD}>
            Ends after
            <select className={INPUT} value={days} onChange={({ target }) => draft.update({ days: target.value })}>
              {Object.entries(LENGTHS).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        </TextField>
        <Restored draft={draft} />
        <Refusal error={besides(create.error, 'reason')} />
      </form>
    </Dialog>
  );
}
