import type { ReactNode } from 'react';
import { errorText } from '#ui/states.tsx';

interface PartFailedProps {
  readonly what: string;
  readonly error: Error;
  readonly onRetry: () => void;
}

/** For a part of the page beside the list, which must not pass for an empty one. */
export function PartFailed({ what, error, onRetry }: PartFailedProps): ReactNode {
  return (
    <p role="status" className="wrap-anywhere px-1.5 text-deny text-sm">
      Could not load {what}. {errorText(error)}{' '}
      <button type="button" className="link" onClick={() => onRetry()}>
        Reload {what}
      </button>
    </p>
  );
}
