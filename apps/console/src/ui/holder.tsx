import type { Holder } from '@acs/view';
import { GitBranch } from 'lucide-react';
import type { ReactNode } from 'react';
import { Untrusted } from './untrusted.tsx';

/** Says which subagent something is in, and nothing if it is in the session itself. */
export function InSubagent({ holder }: { readonly holder: Holder | null }): ReactNode {
  if (!holder?.subagent) return null;
  return (
    <span className="flex min-w-0 items-center gap-1 whitespace-nowrap text-muted text-sm">
      <GitBranch aria-hidden size={12} className="shrink-0" />
      in subagent <Untrusted value={holder.subagent} />
    </span>
  );
}

/** What a link from elsewhere adds to the address of a session's page to select a step of its family. */
export const stepSearch = (step: string, { sessionKey, subagent }: Holder): { step: string; in?: string } =>
  subagent ? { step, in: sessionKey } : { step };
