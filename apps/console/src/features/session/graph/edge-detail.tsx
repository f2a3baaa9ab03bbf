import type { GraphEdge } from '@acs/view';
import { edgeLabel, stepName } from '@acs/view';
import { ArrowRight, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSelection } from '#shared/selection.ts';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { SentenceView } from '#ui/untrusted.tsx';

/** Names the field or heuristic behind the selected edge, and leads to either end. */
export function EdgeDetail({ edge }: { readonly edge: GraphEdge }): ReactNode {
  const { stepId, sessionKey, select } = useSelection();
  const jump = (end: GraphEdge['from']): ReactNode => (
    <Button
      size="sm"
      className="min-w-0 shrink! justify-start! overflow-hidden"
      onClick={() => select({ stepId: end.stepId, sessionKey: end.sessionKey, edge: edge.id })}
    >
      <SentenceView sentence={stepName(end)} />
    </Button>
  );
  return (
    <section
      aria-label="Selected edge"
      className="flex shrink-0 flex-col gap-1 border-focus border-t bg-panel px-3 py-2"
    >
      <div className="flex items-start gap-2">
        <Badge tone={edge.fails ? 'deny' : 'focus'} className="mt-px">
          {edgeLabel(edge)}
        </Badge>
        <p className="min-w-0 flex-1" role="status">
          <span className="text-muted">{edge.basis === 'recorded' ? 'Recorded in' : 'Inferred, not recorded:'}</span>{' '}
          {edge.via}
          {edge.source && <SentenceView sentence={[' · ', edge.source]} />}
        </p>
        <Button
          variant="ghost"
          size="sm"
          icon={X}
          aria-label="Deselect the edge"
          onClick={() => stepId && select({ stepId, sessionKey })}
        />
      </div>
      <div className="flex items-center gap-1.5">
        {jump(edge.from)}
        <ArrowRight aria-hidden size={13} className="shrink-0 text-muted" />
        {jump(edge.to)}
      </div>
    </section>
  );
}
