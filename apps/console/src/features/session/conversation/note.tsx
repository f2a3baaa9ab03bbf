import { clsx } from 'clsx';
import { FileWarning, MessageSquareDashed } from 'lucide-react';
import type { ReactNode } from 'react';

/** The console's own remark on what is not shown. No text from a trace can draw its icon. */
export function Note({ isFault, children }: { readonly isFault?: boolean; readonly children: ReactNode }): ReactNode {
  const Icon = isFault ? FileWarning : MessageSquareDashed;
  return (
    <p className={clsx('flex items-start gap-1.5 text-sm', isFault ? 'text-failure' : 'text-muted')}>
      <Icon aria-hidden size={12} className="mt-[3px] shrink-0" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}
