import { Link } from '@tanstack/react-router';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '#shared/me.ts';
import { buttonClass } from '#ui/button.tsx';

export function WhoSawButton({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  if (!useCan('audit')) return null;
  return (
    <Link to="/access-log" search={{ session: sessionKey }} title="Who saw this session" className={buttonClass()}>
      <ScrollText aria-hidden size={14} />
      <span className="max-[1700px]:sr-only">Who saw this</span>
    </Link>
  );
}
