import type { QueueItem } from '@acs/model';
import { plural, type Slice } from '@acs/text';
import type { Holder } from '@acs/view';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '#ui/badge.tsx';
import { InSubagent } from '#ui/holder.tsx';
import { Headline } from '#ui/session-cells.tsx';

/** A session's queue item, overlaid with the figures of its whole family. */
export type WholeRun = QueueItem & { readonly worstIn: Holder | null; readonly unanalysed: Slice<Holder> };

export function FamilyHeadline({ run }: { readonly run: WholeRun }): ReactNode {
  return (
    <span className="block min-w-0">
      <Headline session={run} />
      <InSubagent holder={run.worstIn} />
      {run.unanalysed.total > 0 && (
        <Badge tone="failure" icon={TriangleAlert}>
          Analysis failed in {plural(run.unanalysed.total, 'subagent')}
        </Badge>
      )}
    </span>
  );
}
