import { type ReactNode, useEffect, useRef } from 'react';
import { Notes } from '#features/notes/notes.tsx';
import { TriageHistory } from '#features/triage/session-triage.tsx';
import { useCan } from '#lib/me.ts';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import type { StepAddress } from '#session/detail-queries.ts';
import { useSelection } from '#session/selection.ts';
import { SectionHeading } from '#ui/text.tsx';

/** The inspector's Notes tab. */
export function SessionNotes({ at: { key, step } }: { readonly at: StepAddress }): ReactNode {
  return (
    <div className="space-y-5">
      <Notes book={{ key }} step={step} subject="step" />
      <Notes book={{ key }} subject="session" />
      <section>
        <SectionHeading as="h3">Triage history</SectionHeading>
        <TriageHistory sessionKey={key} />
      </section>
    </div>
  );
}

const focusNote = (): void => document.querySelector<HTMLElement>('[data-notes="step"] textarea')?.focus();

export function NoteKey(): null {
  const { tab, setTab } = useSelection();
  const isWanted = useRef(false);
  useEffect(() => {
    // The tab's panel mounts a render after the tab is chosen.
    if (tab === 'notes' && isWanted.current) requestAnimationFrame(focusNote);
    isWanted.current = false;
  }, [tab]);
  function run(): void {
    isWanted.current = tab !== 'notes';
    setTab('notes');
    focusNote();
  }
  useShortcuts('Triage', useCan('work') ? [{ keys: ['m'], label: 'Write a note on the step', run }] : []);
  return null;
}
