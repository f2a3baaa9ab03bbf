import { WORK_LIMITS } from '@acs/model';
import { formatCount } from '@acs/text';
import type { ReactNode, SyntheticEvent } from 'react';
import { Button } from '#ui/button.tsx';
import { TEXTAREA } from '#ui/input.ts';
import { Refusal } from '#ui/opinion.tsx';

interface NoteFormProps {
  readonly label: string;
  readonly action: string;
  readonly text: string;
  readonly onChange: (text: string) => void;
  readonly onSave: () => void;
  readonly onCancel?: () => void;
  readonly isBusy: boolean;
  readonly error: Error | null;
}

export function NoteForm({ label, action, text, onChange, onSave, onCancel, isBusy, error }: NoteFormProps): ReactNode {
  const excess = text.trim().length - WORK_LIMITS.note;
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isBusy && excess <= 0 && text.trim()) onSave();
  }
  return (
    <form onSubmit={submit} className="flex flex-col gap-1.5">
      <textarea
        // biome-ignore lint/a11y/noAutofocus: an edit form replaces the button that opened it
        autoFocus={onCancel !== undefined}
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={(event) => {
          if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
          if (event.key === 'Escape') event.currentTarget.blur();
        }}
        className={`${TEXTAREA} field-sizing-content max-h-80 ${text || onCancel ? '' : 'min-h-8!'}`}
      />
      <Refusal error={error} />
      {(text || onCancel) && (
        <div className="flex items-center gap-2">
          <Button type="submit" variant="primary" size="sm">
            {action}
          </Button>
          {onCancel && (
            <Button size="sm" onClick={onCancel}>
              Cancel
            </Button>
          )}
          <span className={excess > 0 ? 'text-deny text-sm' : 'text-muted text-sm'}>
            {excess > 0
              ? `${formatCount(excess)} over the limit of ${formatCount(WORK_LIMITS.note)} characters`
              : 'Plain text. Ctrl Enter saves.'}
          </span>
        </div>
      )}
    </form>
  );
}
