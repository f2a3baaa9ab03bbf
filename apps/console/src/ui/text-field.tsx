import { escapeText } from '@acs/text';
import { clsx } from 'clsx';
import { type ChangeEvent, type InputHTMLAttributes, type ReactNode, useEffect, useId } from 'react';
import type { Draft } from '#lib/use-draft.ts';
import { FIELD, INPUT, TEXTAREA } from './input.ts';

interface TextFieldProps extends Pick<InputHTMLAttributes<HTMLElement>, 'required' | 'placeholder' | 'readOnly'> {
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  /** Completes a sentence that starts with the label. */
  readonly problem?: string;
  readonly multiline?: boolean;
  /** Takes the focus when its dialog opens. */
  readonly first?: boolean;
  /** Buttons on the same line. */
  readonly children?: ReactNode;
}

/** It has no `maxLength`, which would cut pasted text short in silence: text that is too long is a `problem`. */
export function TextField({
  label,
  onChange,
  problem,
  multiline,
  first,
  children,
  ...rest
}: TextFieldProps): ReactNode {
  const id = useId();
  // In a dialog that scrolls, the field may be out of sight.
  useEffect(() => {
    if (problem) document.getElementById(id)?.focus();
    document.getElementById(`${id}problem`)?.scrollIntoView({ block: 'nearest' });
  }, [id, problem]);
  const Control = multiline ? 'textarea' : 'input';
  return (
    <div>
      <div className="flex items-end gap-2">
        <label htmlFor={id} className={`${FIELD} min-w-0 flex-1`}>
          {label}
          <Control
            {...rest}
            id={id}
            data-autofocus={first || undefined}
            aria-invalid={problem !== undefined}
            aria-describedby={problem && `${id}problem`}
            onChange={({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(target.value)}
            className={clsx(multiline ? TEXTAREA : INPUT, 'aria-invalid:border-deny')}
          />
        </label>
        {children}
      </div>
      {problem && (
        <p id={`${id}problem`} role="alert" className="mt-1 text-deny text-sm">
          {label} {escapeText(problem)}.
        </p>
      )}
    </div>
  );
}

/** Says that a form opened on earlier text, which may have been meant for something else. */
export function Restored({ draft }: { readonly draft: Pick<Draft<string>, 'isRestored' | 'discard'> }): ReactNode {
  return (
    draft.isRestored && (
      <p className="text-muted text-sm">
        This is what you typed earlier and did not save.{' '}
        <button type="button" className="link" onClick={draft.discard}>
          Discard it
        </button>
      </p>
    )
  );
}
