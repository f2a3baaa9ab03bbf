import type { CaseRow } from '@acs/model';
import { Pin, StickyNote } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, SeverityBadge } from '#ui/badge.tsx';
import { FindingName, MutedBadge } from '#ui/finding-title.tsx';
import { OPINION, Written } from '#ui/opinion.tsx';
import { BypassBadge, ranBypassed } from '#ui/run-marks.tsx';
import { StepLabel } from '#ui/step-label.tsx';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { NoteChanges } from '../note-changes.tsx';

export function Entry({ row: { entry, step, stepId, sessionKey } }: { readonly row: CaseRow }): ReactNode {
  if (entry.type === 'finding') {
    const { severity, mute, sentence } = entry.finding;
    return (
      <>
        <span>{mute ? <MutedBadge severity={severity} /> : <SeverityBadge severity={severity} />}</span>
        <span className="text-muted">
          <span className="font-semibold text-text">
            <FindingName finding={entry.finding} />
          </span>{' '}
          <SentenceView sentence={sentence} />
        </span>
      </>
    );
  }
  const name = step ? (
    <>
      <StepLabel step={{ id: stepId ?? '', ...step }} /> {ranBypassed(step) && <BypassBadge />}
    </>
  ) : (
    'a step that is no longer held'
  );
  if (entry.type === 'pin') {
    return (
      <>
        <span className="self-start pt-px leading-none">
          <Badge tone="focus" icon={Pin}>
            Pin
          </Badge>
        </span>
        <span>
          {name}{' '}
          <span className="text-muted text-sm">
            pinned by <Untrusted value={entry.by.name} />
          </span>
        </span>
      </>
    );
  }
  const { versions } = entry.note;
  const latest = versions.at(-1);
  return (
    <>
      <span className="self-start pt-2 leading-none">
        <Badge icon={StickyNote}>Note</Badge>
      </span>
      <span className={OPINION}>
        <span className="text-muted text-sm">
          Opinion of <Untrusted value={versions[0]?.by.name ?? ''} /> on{' '}
          {stepId === null ? `the ${sessionKey ? 'session' : 'case'}` : name}
          <NoteChanges note={entry.note} />
        </span>
        {latest?.text ? <Written text={latest.text} /> : <span className="block text-muted italic">Removed</span>}
      </span>
    </>
  );
}
