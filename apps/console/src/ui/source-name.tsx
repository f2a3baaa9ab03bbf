import type { Quoted } from '@acs/model';
import { originOf } from '@acs/text';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Untrusted } from './untrusted.tsx';

/** A longer scheme and host are cut in the middle, so that they cannot fill the column. */
const WRAPPED_LENGTH = 36;

interface SourceNameProps {
  readonly source: Quoted;
  /** The host may take a second line. */
  readonly wraps?: boolean;
  readonly className?: string;
}

/** A source in a narrow column. One line cannot hold both a URL's host and its end, so each has its own. */
export function SourceName({ source, wraps, className }: SourceNameProps): ReactNode {
  const origin = originOf(source.value);
  if (!origin) return <Untrusted value={source} className={className} />;
  return (
    <span className={clsx('flex min-w-0 max-w-full flex-col items-start', className)}>
      <Untrusted value={origin} variant={wraps && origin.length <= WRAPPED_LENGTH ? 'wrap' : 'inline'} />
      <Untrusted value={{ ...source, value: source.value.slice(origin.length) }} />
    </span>
  );
}
