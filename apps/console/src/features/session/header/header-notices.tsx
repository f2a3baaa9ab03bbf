import type { QueueItem } from '@acs/model';
import { plural, type Slice } from '@acs/text';
import type { Holder } from '@acs/view';
import { Link } from '@tanstack/react-router';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Untrusted } from '#ui/untrusted.tsx';

function Notice({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <p role="alert" className="flex items-start gap-2 border-t bg-deny/10 px-4 py-1.5">
      <CircleAlert aria-hidden size={14} className="mt-[3px] shrink-0 text-deny" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}

interface AnalysisNoticesProps {
  readonly item: QueueItem;
  readonly unanalysed: Slice<Holder>;
}

export function AnalysisNotices({ item, unanalysed: { items, total } }: AnalysisNoticesProps): ReactNode {
  return (
    <>
      {item.analysisError !== null && (
        <Notice>
          The latest evidence could not be analysed, so this page may lack steps and findings. The evidence is kept.{' '}
          <Untrusted value={item.analysisError} variant="wrap" expandable />
        </Notice>
      )}
      {total > 0 && (
        <Notice>
          The latest evidence of {plural(total, 'subagent')} could not be analysed, so this page may lack steps and
          findings:
          {items.map(({ sessionKey: key, subagent }) => (
            <Link key={key} to="/sessions/$key" params={{ key }} className="ml-2 inline-flex max-w-48 text-focus">
              <Untrusted value={subagent ?? ''} />
            </Link>
          ))}
          {total > items.length && ' and others'}
        </Notice>
      )}
    </>
  );
}
