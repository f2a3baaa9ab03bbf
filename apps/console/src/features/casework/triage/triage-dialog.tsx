import {
  CLASSIFICATIONS,
  type Classification,
  type QueueItem,
  type StatusChange,
  TRIAGE_STATUSES,
  type TriageMark,
  type TriageOutcome,
  type TriageStatus,
  WORK_LIMITS,
} from '@acs/model';
import { plural } from '@acs/text';
import { CLASSIFICATION_WORDS, STATUS_WORDS } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { meQuery } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { FIELD, INPUT, TEXTAREA } from '#ui/input.ts';
import { Refusal } from '#ui/opinion.tsx';
import { useWork } from '../work.ts';
import { Choice } from './choice.tsx';
import { Outcomes } from './outcomes.tsx';

interface TriageDialogProps {
  /** With their `triage`. They are kept as they were on opening: that is what the analyst has seen. */
  readonly sessions: readonly QueueItem[];
  readonly closingNote?: string | null;
  readonly onClose: () => void;
  /** Everything asked for was done. */
  readonly onDone: (summary: string) => void;
}

export function TriageDialog({ sessions, closingNote, onClose, onDone }: TriageDialogProps): ReactNode {
  const form = useId();
  const me = useQuery(meQuery).data?.name;
  const [seen] = useState(sessions);
  const only = seen.length === 1 ? seen[0]?.triage : undefined;
  const [status, setStatus] = useState<TriageStatus>();
  const [classification, setClassification] = useState<Classification | undefined>(only?.classification ?? undefined);
  const [note, setNote] = useState(closingNote ?? '');
  const [owner, setOwner] = useState<string>();
  const [outcomes, setOutcomes] = useState<readonly TriageOutcome[]>([]);
  const shownStatus = status ?? only?.status;
  const refused = new Map<string, TriageMark>(
    outcomes.flatMap(({ key, outcome, triage }) => (outcome === 'conflict' && triage ? [[key, triage] as const] : [])),
  );

  // A closing does not stand if a finding came after the dialog opened.
  const isSettled = ({ outcome, triage }: TriageOutcome): boolean =>
    (outcome === 'changed' || outcome === 'unchanged') && (status !== 'closed' || triage?.status === 'closed');

  const save = useWork(() => {
    // A closed session with late evidence is closed anew by saving, unless only its owner was touched.
    const to = status ?? (owner === undefined && only?.status === 'closed' ? 'closed' : undefined);
    const change: StatusChange | undefined =
      to === 'closed' ? classification && { to, classification, note } : to && { to };
    const targets = seen
      .filter(({ key }) => outcomes.length === 0 || refused.has(key))
      .map(({ key, revision, recordCount, triage }) => {
        const { statusVersion = 0, owner = null } = refused.get(key) ?? triage ?? {};
        return { key, revision, recordCount, statusVersion, owner };
      });
    const json = { sessions: targets, status: change, owner: owner === undefined ? owner : owner.trim() || null };
    return unwrap(api.triage.$post({ json }));
  });

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    save.mutate(undefined, {
      onSuccess(reply) {
        const latest = [...new Map([...outcomes, ...reply.outcomes].map((each) => [each.key, each])).values()];
        if (!reply.outcomes.every(isSettled)) return setOutcomes(latest);
        onDone(`${plural(latest.filter(({ outcome }) => outcome === 'changed').length, 'session')} changed.`);
      },
    });
  }

  const isOver = outcomes.length > 0 && refused.size === 0;
  const footer = (
    <>
      <Button onClick={onClose}>{outcomes.length > 0 ? 'Leave it so' : 'Cancel'}</Button>
      {!isOver && (
        <Button type="submit" form={form} variant="primary" aria-busy={save.isPending}>
          {refused.size > 0 ? 'Save mine over theirs' : 'Save'}
        </Button>
      )}
    </>
  );
  return (
    <Dialog open onClose={onClose} title={only ? 'Triage' : `Triage ${plural(seen.length, 'session')}`} footer={footer}>
      <form id={form} onSubmit={submit} className="flex flex-col gap-3">
        <Outcomes sessions={seen} outcomes={outcomes.filter((each) => !isSettled(each))} total={outcomes.length} />
        <Choice
          first
          legend="Status"
          options={TRIAGE_STATUSES}
          words={STATUS_WORDS}
          value={shownStatus}
          onChange={setStatus}
        />
        {shownStatus === 'closed' && (
          <>
            <Choice
              required
              legend="Classification"
              options={CLASSIFICATIONS}
              words={CLASSIFICATION_WORDS}
              value={classification}
              onChange={(value) => {
                setClassification(value);
                setStatus('closed');
              }}
            />
            <label className={FIELD}>
              Closing note
              <textarea
                maxLength={WORK_LIMITS.note}
                value={note}
                onChange={({ target }) => {
                  setNote(target.value);
                  setStatus('closed');
                }}
                className={TEXTAREA}
              />
            </label>
          </>
        )}
        <div className="flex items-end gap-2">
          <label className={`${FIELD} flex-1`}>
            Owner
            <input
              maxLength={WORK_LIMITS.owner}
              placeholder={only || owner !== undefined ? 'Nobody' : 'Leave as it is'}
              value={owner ?? only?.owner ?? ''}
              onChange={({ target }) => setOwner(target.value)}
              className={INPUT}
            />
          </label>
          <Button onClick={() => setOwner(me)}>Assign to me</Button>
          {!only && <Button onClick={() => setOwner('')}>Nobody</Button>}
        </div>
        <Refusal error={save.error} />
      </form>
    </Dialog>
  );
}
