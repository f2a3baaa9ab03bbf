import { formatCount, isLongName, plural } from '@acs/text';
import { ASPECTS, type CompareCell, type CompareRow } from '@acs/view';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { ChevronsUpDown, Equal, EqualNot, GitCompareArrows, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, SEVERITY_TONES } from '#ui/badge.tsx';
import { InSubagent, stepSearch } from '#ui/holder.tsx';
import { ranBypassed, StepVerdict } from '#ui/run-marks.tsx';
import { StepLabel } from '#ui/step-label.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { Absent, More } from './parts.tsx';
import type { Sides } from './search.ts';

export const STATES = {
  same: { word: 'same', icon: Equal, tone: 'neutral' },
  changed: { word: 'changed', icon: EqualNot, tone: 'ask' },
  onlyA: { word: 'only in A', icon: Minus, tone: 'neutral' },
  onlyB: { word: 'only in B', icon: Plus, tone: 'focus' },
} as const;

const TINTS = { same: '', changed: '', onlyA: 'bg-muted/6', onlyB: 'bg-focus/6' } as const;

function Changes({ changes }: Pick<CompareCell, 'changes'>): ReactNode {
  return changes.map(({ aspect, readings }) => (
    <span key={aspect} className="flex gap-2 border-ask border-l-2 pt-0.5 pl-2 text-sm">
      <span className="w-22 shrink-0 text-muted">{ASPECTS[aspect].label}</span>
      <span className="min-w-0 flex-1">
        {readings.total === 0 && <Absent aspect={aspect} />}
        {readings.items.map(({ name, value }, index) => (
          <span key={index} className="flex flex-wrap gap-x-1.5">
            {name && <Untrusted value={name} className="text-muted" />}{' '}
            <Untrusted value={value} variant={isLongName(value.value) ? 'inline' : 'wrap'} />
          </span>
        ))}
        <More list={readings} />
      </span>
    </span>
  ));
}

function Cell({ cell, sessionKey }: { readonly cell: CompareCell | null; readonly sessionKey: string }): ReactNode {
  if (!cell) return <td className="px-3 py-1.5 text-muted text-sm">no such step</td>;
  const { finding } = cell;
  return (
    <td className="p-0">
      <Link
        to="/sessions/$key"
        params={{ key: sessionKey }}
        search={stepSearch(cell.id, cell.holder)}
        className="block px-3 py-1.5 -outline-offset-2 hover:bg-hover"
      >
        <span className="flex flex-wrap items-center gap-x-1.5 gap-y-0.5">
          <StepLabel oneLine step={cell} className={clsx('grow', cell.subject && 'basis-44')} />
          {finding && !ranBypassed(cell) && finding.title.toLowerCase() !== cell.verdict && (
            <Badge
              tone={SEVERITY_TONES[finding.severity]}
              solid={finding.severity === 'critical'}
              title={finding.title}
              className="max-w-full"
            >
              <span data-untrusted className="truncate">
                {finding.title}
              </span>
            </Badge>
          )}
          <StepVerdict step={cell} verdict={cell.verdict} />
        </span>
        <InSubagent holder={cell.holder} />
        <Changes changes={cell.changes} />
      </Link>
    </td>
  );
}

interface RowProps {
  readonly row: CompareRow;
  readonly sides: Sides;
  readonly onOpen: (index: number) => void;
}

export function StepRow({ row, sides, onOpen }: RowProps): ReactNode {
  if (row.type === 'fold') {
    const { count, repeats } = row;
    return (
      <tr className="border-t bg-canvas">
        <td colSpan={3} className="p-0">
          <button
            type="button"
            onClick={() => onOpen(row.index)}
            className="flex w-full items-center justify-center gap-1.5 py-1.5 text-muted text-sm -outline-offset-2 hover:bg-hover hover:text-text"
          >
            <ChevronsUpDown aria-hidden size={13} />
            {repeats === 0
              ? plural(count, 'unchanged step')
              : `${plural(count, 'step')}: ${formatCount(count - repeats)} unchanged, ${formatCount(repeats)} with a change already shown`}
          </button>
        </td>
      </tr>
    );
  }
  const { a, b } = row;
  const paired = a?.changes.length ? 'changed' : 'same';
  const state = a && b ? paired : a ? 'onlyA' : 'onlyB';
  const { word, icon, tone } = STATES[state];
  return (
    <tr className={clsx('border-t align-top', TINTS[state])}>
      <Cell cell={a} sessionKey={sides.a} />
      <td className="border-x py-1.5 text-center">
        {state === 'same' ? (
          <span className="text-muted text-sm">{word}</span>
        ) : (
          <Badge tone={tone} icon={icon}>
            {word}
          </Badge>
        )}
        {a?.subagent && b?.subagent && (
          <Link
            to="/compare"
            search={{ a: a.subagent, b: b.subagent }}
            aria-label="Compare the subagents"
            className="link flex items-center justify-center gap-1 text-sm"
          >
            <GitCompareArrows aria-hidden size={12} />
            subagents
          </Link>
        )}
      </td>
      <Cell cell={b} sessionKey={sides.b} />
    </tr>
  );
}
