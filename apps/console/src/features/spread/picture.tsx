import { formatCount, plural } from '@acs/text';
import { clsx } from 'clsx';
import { Database, GitFork, Layers } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { SeverityBadge } from '#ui/badge.tsx';
import { TenantMark } from '#ui/session-cells.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { beside, layoutOf, NODE, type PlacedNode, ROUTE } from './layout.ts';
import { type Box, holds, type PictureNode, type Selection } from './reply.ts';

function RouteName({ box: { route, routes, store } }: { readonly box: Box }): ReactNode {
  const Icon = route === null ? Layers : store ? Database : GitFork;
  return (
    <>
      <Icon aria-hidden size={12} className="shrink-0 text-muted" />
      {store ? <Untrusted value={store} /> : route === null ? `${formatCount(routes)} more routes` : 'Subagent'}
    </>
  );
}

function NodeFace({ node, box, isMixed }: PlacedNode & { readonly isMixed: boolean }): ReactNode {
  const { session, count, severity, uncertain } = node;
  const name = session?.agent ?? session?.id;
  return (
    <>
      <span className="flex w-full items-center gap-1.5">
        <span className="flex min-w-0 flex-1 font-medium">
          {name ? <Untrusted value={name} /> : plural(count, box.nodes.length > 1 ? 'more session' : 'session')}
        </span>
        {severity && <SeverityBadge severity={severity} />}
      </span>
      <span className="flex w-full items-center gap-1.5 text-muted text-xs">
        {isMixed && box.route !== null && <TenantMark session={box} />}
        {uncertain && <span className="shrink-0 text-ask">Uncertain</span>}
        {session ? session.agent && <Untrusted value={session.id} /> : 'Listed below'}
      </span>
      <span className="sr-only">
        , hop {box.hop}
        {box.from.length > 0 && (
          <>
            , by <RouteName box={box} />
          </>
        )}
      </span>
    </>
  );
}

interface PictureProps {
  readonly boxes: readonly Box[];
  readonly selection: Selection | null;
  readonly onSelect: (node: PictureNode) => void;
}

export function Picture({ boxes, selection, onSelect }: PictureProps): ReactNode {
  const layout = layoutOf(boxes);
  const frame = useRef<HTMLDivElement>(null);
  const chosen = layout.nodes.find(({ node }) => selection && holds(node, selection.index));
  const buttonOf = (index: number | undefined): HTMLElement | null | undefined =>
    frame.current?.querySelector(`[data-node="${index}"]`);
  const chosenAt = chosen?.node.index;
  useEffect(() => void buttonOf(chosenAt)?.scrollIntoView({ block: 'nearest', inline: 'nearest' }), [chosenAt]);

  const path = selection ? [...selection.path, selection.index] : [];
  const isLit = (box: Box, node: PictureNode, isInward: boolean): boolean =>
    path.some((place, at) => holds(node, place) && (!isInward || holds(box, path[at + 1] ?? -1)));
  const isMixed = new Set(boxes.map(({ tenant }) => tenant)).size > 1;

  function onKeyDown(event: KeyboardEvent, from: PlacedNode): void {
    if (!event.key.startsWith('Arrow') || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = beside(layout, from, event.key)?.node;
    buttonOf(next?.index)?.focus();
    if (next) onSelect(next);
  }

  return (
    <section
      aria-label="Picture of the spread"
      className="max-h-[45%] shrink-0 scroll-p-3 overflow-auto rounded-lg border bg-panel"
    >
      <div
        ref={frame}
        className="relative box-content border-12 border-transparent"
        style={{ width: layout.width, height: layout.height }}
      >
        <svg aria-hidden width={layout.width} height={layout.height} className="absolute inset-0 fill-none">
          {layout.lines.map(({ d, box, node, isInward }) => (
            <path
              key={`${box.index} ${node.index} ${isInward}`}
              d={d}
              strokeDasharray={box.route === 'subagent' ? undefined : '4 3'}
              className={isLit(box, node, isInward) ? 'stroke-2 stroke-focus' : 'stroke-edge'}
            />
          ))}
        </svg>
        {layout.columns.map(({ hop, x, count }) => (
          <p key={hop} className="absolute top-0 whitespace-nowrap text-muted text-sm" style={{ left: x }}>
            <span className="font-semibold text-text">Hop {hop}</span> · {plural(count, 'session')}
          </p>
        ))}
        {layout.routes.map(({ box, x, y }) => (
          <span
            key={box.index}
            aria-hidden
            style={{ left: x, top: y, ...ROUTE }}
            className={clsx(
              'absolute flex items-center justify-center gap-1.5 overflow-clip rounded-full border bg-canvas px-2.5 text-sm',
              path.some((place) => holds(box, place)) ? 'border-focus' : 'border-line-strong',
            )}
          >
            <RouteName box={box} />
          </span>
        ))}
        {layout.nodes.map((placed) => (
          <button
            key={placed.node.index}
            type="button"
            data-node={placed.node.index}
            aria-pressed={placed === chosen}
            tabIndex={placed === (chosen ?? layout.nodes[0]) ? 0 : -1}
            onClick={() => onSelect(placed.node)}
            onKeyDown={(event) => onKeyDown(event, placed)}
            style={{ left: placed.x, top: placed.y, ...NODE }}
            className={clsx(
              'absolute flex flex-col justify-center overflow-clip rounded-md border px-2 text-left',
              placed === chosen ? 'bg-selected' : 'bg-panel hover:bg-hover',
              path.some((place) => holds(placed.node, place)) ? 'border-focus' : 'border-line-strong',
              placed.node.count > 1 && 'shadow-[3px_3px_0_var(--color-line)]',
              placed.node.uncertain && 'border-dashed',
            )}
          >
            <NodeFace {...placed} isMixed={isMixed} />
          </button>
        ))}
      </div>
    </section>
  );
}
