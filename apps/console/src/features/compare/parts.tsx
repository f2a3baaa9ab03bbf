import { formatCount, type Slice } from '@acs/text';
import { ASPECTS, type Aspect } from '@acs/view';
import type { ReactNode } from 'react';
import { NotRecorded } from '#ui/text.tsx';
import type { Side } from './search.ts';

export function SideMark({ side }: { readonly side: Side }): ReactNode {
  const look = side === 'a' ? 'border-line-strong text-muted' : 'border-focus text-focus';
  return (
    <span
      className={`inline-grid size-4 shrink-0 place-items-center rounded border font-semibold text-xs/none ${look}`}
    >
      {side.toUpperCase()}
    </span>
  );
}

export function Absent({ aspect }: { readonly aspect: Aspect }): ReactNode {
  const { absent } = ASPECTS[aspect];
  return absent ? <span className="text-muted">{absent}</span> : <NotRecorded />;
}

export function More({ list }: { readonly list: Slice<unknown> }): ReactNode {
  const hidden = list.total - list.items.length;
  return hidden > 0 && <span className="block text-muted text-sm">and {formatCount(hidden)} more</span>;
}
