import { type ReactNode, use, useEffect } from 'react';
import { Notes } from '#features/casework/notes/notes.tsx';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import type { StepAddress } from '#shared/detail-queries.ts';
import { useCan } from '#shared/me.ts';
import { OpeningContext, useSelection } from '#shared/selection.ts';
import { onDemand } from '#ui/on-demand.tsx';
import { SectionHeading } from '#ui/text.tsx';

const FamilyNotes = onDemand(
  'the other notes',
  async () => (await import('#features/casework/notes/family-notes.tsx')).FamilyNotes,
);
const TriageHistory = onDemand(
  'the history',
  async () => (await import('#features/casework/triage/triage-history.tsx')).TriageHistory,
);

/** From the key until the form is there to take the focus, which may be after the step has loaded. */
let isNoteWanted = false;

function forgetNote(): void {
  isNoteWanted = false;
}

function focusNote(): void {
  const form = document.querySelector<HTMLElement>('[data-notes="step"] textarea');
  if (!form || !isNoteWanted) return;
  form.focus();
  forgetNote();
}

/** The inspector's Notes tab. */
export function SessionNotes({ at: { key, step } }: { readonly at: StepAddress }): ReactNode {
  const pageKey = use(OpeningContext).sessionKey;
  useEffect(focusNote, []);
  return (
    <div className="space-y-5">
      <Notes book={{ key }} step={step} subject="step" />
      <Notes book={{ key }} subject={key === pageKey ? 'session' : 'subagent'} />
      <FamilyNotes pageKey={pageKey} besides={step} />
      <section>
        <SectionHeading as="h3">Triage history</SectionHeading>
        <TriageHistory sessionKey={pageKey} />
      </section>
      {key !== pageKey && (
        <section>
          <SectionHeading as="h3">This subagent's own triage</SectionHeading>
          <TriageHistory sessionKey={key} />
        </section>
      )}
    </div>
  );
}

export function NoteKey(): null {
  const { tab, setTab } = useSelection();
  // Leaving the tab or the page withdraws the wish.
  useEffect(() => (tab === 'notes' ? forgetNote : undefined), [tab]);
  function run(): void {
    isNoteWanted = true;
    setTab('notes');
    focusNote();
  }
  useShortcuts('Triage', useCan('work') ? [{ keys: ['m'], label: 'Write a note on the step', run }] : []);
  return null;
}
