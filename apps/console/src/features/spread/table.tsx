import { escapeText, formatCount, plural, sentenceText } from '@acs/text';
import { clsx } from 'clsx';
import { Database, GitFork, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Badge, SeverityBadge, VerdictBadge } from '#ui/badge.tsx';
import { FindingTitle } from '#ui/finding-title.tsx';
import { TenantMark } from '#ui/session-cells.tsx';
import { NotRecorded } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { holds, type Item, type Selection } from './reply.ts';
import { StepLink, WayCell } from './way.tsx';

/** Until the row is selected. */
const ACTIONS_SHOWN = 3;

function Actions({ item, isWhole }: { readonly item: Item; readonly isWhole: boolean }): ReactNode {
  const shown = isWhole ? item.actions : item.actions.slice(0, ACTIONS_SHOWN);
  const more = shown.reduce((rest, { count }) => rest - count, item.actionCount);
  if (item.actionCount === 0) return <span className="text-muted">No action recorded</span>;
  return (
    <ul>
      {shown.map(({ kind, name, verdict, denied, count }, at) => (
        <li key={at} className="flex items-center gap-1.5">
          {kind === 'memoryStore' && (
            <Database role="img" aria-label="Wrote to" size={12} className="shrink-0 text-muted" />
          )}
          {kind === 'subagentStart' && <GitFork aria-hidden size={12} className="shrink-0 text-muted" />}
          {kind === 'subagentStart' ? 'Subagent' : name ? <Untrusted value={name} /> : <NotRecorded />}
          {count > 1 && <span className="shrink-0 text-muted text-sm">×{formatCount(count)}</span>}
          <VerdictBadge verdict={verdict} kind={kind} />
          {denied && verdict !== 'deny' && <Badge tone="deny">denied</Badge>}
        </li>
      ))}
      {more > 0 && <li className="text-muted text-sm">and {plural(more, 'more action')}</li>}
    </ul>
  );
}

function Worst({ item: { key, worstFinding, severity, analysisError } }: { readonly item: Item }): ReactNode {
  return (
    <>
      {worstFinding ? (
        <StepLink session={key} stepId={worstFinding.stepId} className="block hover:underline">
          <span title={sentenceText(worstFinding.sentence)}>
            <FindingTitle finding={worstFinding} />
          </span>
        </StepLink>
      ) : severity ? (
        <SeverityBadge severity={severity} />
      ) : (
        analysisError === null && <span className="text-muted">None</span>
      )}
      {analysisError !== null && (
        <Badge tone="failure" icon={TriangleAlert} title={escapeText(analysisError)}>
          Analysis failed
        </Badge>
      )}
    </>
  );
}

interface TableProps {
  readonly items: readonly Item[];
  readonly offset: number;
  readonly selection: Selection | null;
  readonly onSelect: (item: Item) => void;
}

export function SpreadTable({ items, offset, selection, onSelect }: TableProps): ReactNode {
  const body = useRef<HTMLTableSectionElement>(null);
  const first = items[(selection?.index ?? -1) - offset]?.key;
  useEffect(() => {
    if (first) body.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [first]);
  return (
    <div className="relative min-h-32 scroll-pt-8 overflow-auto rounded-lg border bg-panel">
      <table aria-label="Exposed sessions" className="w-full min-w-3xl table-fixed">
        <thead className="sticky top-0 z-10 bg-panel text-left text-muted text-sm shadow-[0_1px_var(--color-line)]">
          <tr className="h-7 *:px-3 *:font-normal">
            <th className="w-12">Hop</th>
            <th className="w-1/5">Session</th>
            <th>How and when it was reached</th>
            <th className="w-1/4">What it did since</th>
            <th className="w-1/5">Worst finding since</th>
          </tr>
        </thead>
        <tbody ref={body} className="divide-y">
          {items.map((item, at) => {
            const isSelected = selection !== null && holds(selection, offset + at);
            return (
              <tr
                key={item.key}
                aria-current={isSelected}
                onClick={({ target }) => (target as Element).closest('a') ?? onSelect(item)}
                className={clsx('align-top *:px-3 *:py-1.5', isSelected ? 'bg-selected' : 'hover:bg-hover')}
              >
                <td>{item.hop}</td>
                <th scope="row" className="text-left font-normal">
                  <StepLink session={item.key} stepId={item.step?.stepId} className="link flex">
                    <Untrusted value={{ value: item.id, omitted: item.idOmitted }} />
                  </StepLink>
                  <span className="flex items-center gap-1.5 text-muted text-sm">
                    {item.agent && <Untrusted value={item.agent} />}
                    <TenantMark session={item} />
                  </span>
                </th>
                <td>
                  <WayCell item={item} />
                </td>
                <td>
                  <Actions item={item} isWhole={isSelected && selection.count === 1} />
                </td>
                <td>
                  <Worst item={item} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
