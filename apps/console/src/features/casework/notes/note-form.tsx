import { WORK_LIMITS } from '@acs/model';
import { formatCount } from '@acs/text';
import type { ReactNode, SyntheticEvent } from 'react';
import { problemWith } from '#lib/problems.ts';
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
  /** For a form that replaces the button that opened it. */
  readonly takesFocus?: boolean;
  readonly isBusy: boolean;
  readonly error: Error | null;
}

const caretAtEnd = (field: HTMLTextAreaElement | null): void =>
  field?.setSelectionRange(field.value.length, field.value.length);

export function NoteForm(props: NoteFormProps): ReactNode {
  const { label, action, text, onChange, onSave, onCancel, takesFocus, isBusy, error } = props;
  const problem = problemWith(error, 'text');
  const excess = text.trim().length - WORK_LIMITS.note;
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isBusy && excess <= 0 && (text || onCancel)) onSave();
  }
  return (
    <form onSubmit={submit} className="flex flex-col gap-1.5">
      <textarea
        // biome-ignore lint/a11y/noAutofocus: an edit form replaces the button that opened it
        autoFocus={takesFocus}
        ref={takesFocus ? caretAtEnd : undefined}
        aria-invalid={problem !== undefined || excess > 0}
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
      <Refusal error={problem ? new Error(`A note ${problem}.`) : error} />
      {(text || onCancel) && (
        <div className="flex items-center gap-2">
          <Button type="submit" variant="primary" size="sm">
            {action}
          </Button>
          {onCancel && (
            <Button size="sm" onClick={onCancel}>
              Discard edit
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
