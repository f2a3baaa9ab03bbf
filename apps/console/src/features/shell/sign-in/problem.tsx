import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function Problem({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p role="alert" className="flex gap-1.5 text-deny">
      <CircleAlert aria-hidden size={14} className="mt-[3px] shrink-0" />
      {children}
    </p>
  );
}
