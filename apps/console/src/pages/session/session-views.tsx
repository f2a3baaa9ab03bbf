import type { Transcript } from '@acs/view';
import { type ComponentType, type ReactNode, useState } from 'react';
import { FocusBar } from '#features/session/find/focus-bar.tsx';
import { Graph } from '#features/session/graph/graph.tsx';
import { HeldTranscript } from '#features/session/held-transcript.ts';
import { ViewToolsSlot } from '#features/session/view-tools.tsx';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { PivotSession } from '#shared/pivot.tsx';
import { useSessionSearch } from '#shared/selection.ts';
import { onDemand } from '#ui/on-demand.tsx';
import { Tabs } from '#ui/tabs.tsx';

interface View {
  readonly id: string;
  readonly label: string;
  readonly Content: ComponentType<{ readonly sessionKey: string }>;
}

const GRAPH: View = { id: 'graph', label: 'Graph', Content: Graph };
const VIEWS: readonly View[] = [
  GRAPH,
  {
    id: 'timeline',
    label: 'Timeline',
    Content: onDemand('the timeline', async () => (await import('#features/session/timeline/timeline.tsx')).Timeline),
  },
  {
    id: 'table',
    label: 'Table',
    Content: onDemand('the table', async () => (await import('#features/session/table/step-table.tsx')).StepTable),
  },
  {
    id: 'receipt',
    label: 'Receipt',
    Content: onDemand(
      'the receipt',
      async () => (await import('#features/session/receipt/receipt-view.tsx')).ReceiptView,
    ),
  },
  {
    id: 'conversation',
    label: 'Conversation',
    Content: onDemand(
      'the conversation',
      async () => (await import('#features/session/conversation/conversation.tsx')).Conversation,
    ),
  },
];

/** The middle pane. Its views share the selection and the filter, which the URL holds. */
export function SessionViews({ sessionKey }: { readonly sessionKey: string }): ReactNode {
  const [{ view }, change] = useSessionSearch();
  const [slot, setSlot] = useState<HTMLElement | null>(null);
  const held = useState<Transcript | null>(null);
  const { id: current, Content } = VIEWS.find(({ id }) => id === view) ?? GRAPH;
  const show = (id: string): void => change({ view: id === GRAPH.id ? undefined : id }, false);
  useShortcuts(
    'Views',
    VIEWS.map(({ id, label }, index) => ({
      keys: [String(index + 1)],
      label: `Show the ${label.toLowerCase()}`,
      run: () => show(id),
    })),
  );

  return (
    <Tabs
      label="Views"
      tabs={VIEWS}
      value={current}
      onChange={show}
      className="flex h-full flex-col"
      barClassName="min-h-10 border-b bg-panel px-3 py-1"
      aside={<div ref={setSlot} className="ml-auto flex min-w-0 flex-wrap items-center justify-end gap-1" />}
      panelClassName="flex min-h-0 flex-1 flex-col"
    >
      <FocusBar sessionKey={sessionKey} />
      <ViewToolsSlot value={slot}>
        <PivotSession value={sessionKey}>
          <HeldTranscript value={held}>
            <Content sessionKey={sessionKey} />
          </HeldTranscript>
        </PivotSession>
      </ViewToolsSlot>
    </Tabs>
  );
}
