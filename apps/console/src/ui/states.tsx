import { escapeText } from '@acs/text';
import { CircleAlert, LoaderCircle, type LucideIcon, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';

const FRAME = 'flex h-full flex-1 flex-col items-center justify-center gap-2 p-8 text-center';

export function Loading({ what }: { readonly what: string }): ReactNode {
  return (
    <div role="status" className={`${FRAME} text-muted`}>
      <LoaderCircle aria-hidden size={18} className="motion-safe:animate-spin" />
      Loading {what}…
    </div>
  );
}

interface FailedProps {
  readonly what: string;
  readonly error: unknown;
  readonly onRetry?: () => void;
}

export const errorText = (error: unknown): string =>
  escapeText(error instanceof Error ? error.message : 'The cause is unknown.');

export function Failed({ what, error, onRetry }: FailedProps): ReactNode {
  return (
    <div role="alert" className={FRAME}>
      <CircleAlert aria-hidden size={20} className="text-deny" />
      <p className="font-semibold">Could not load {what}</p>
      <p className="wrap-anywhere max-w-md text-muted">{errorText(error)}</p>
      {onRetry && (
        <Button icon={RotateCw} className="mt-2" onClick={() => onRetry()}>
          Try again
        </Button>
      )}
    </div>
  );
}

/** Stands in a line of text for a small part that is still loading or, given an error, has failed to. */
export function NotLoaded({ what, error, onRetry }: Required<FailedProps>): ReactNode {
  if (!error) {
    return (
      <p role="status" className="text-muted text-sm">
        Loading {what}…
      </p>
    );
  }
  return (
    <p role="alert" className="flex items-start gap-1.5 text-sm text-text">
      <CircleAlert aria-hidden size={14} className="mt-0.5 shrink-0 text-deny" />
      <span className="wrap-anywhere min-w-0">
        <strong className="font-semibold">Could not load {what}.</strong> {errorText(error)}{' '}
        <button type="button" className="link" onClick={() => onRetry()}>
          Try again
        </button>
      </span>
    </p>
  );
}

interface EmptyProps {
  readonly icon?: LucideIcon;
  readonly title: string;
  /** `h1` where this is the whole page. */
  readonly as?: 'h1' | 'p';
  readonly action?: ReactNode;
  readonly children?: ReactNode;
}

export function Empty({ icon: Icon, title, as: Title = 'p', action, children }: EmptyProps): ReactNode {
  return (
    <div className={FRAME}>
      {Icon && <Icon aria-hidden size={20} className="text-muted" />}
      <Title className={Title === 'h1' ? 'font-semibold text-lg' : 'font-semibold'}>{title}</Title>
      {children && <div className="w-full max-w-md text-muted">{children}</div>}
      {action && <div className="mt-2 flex gap-2">{action}</div>}
    </div>
  );
}
