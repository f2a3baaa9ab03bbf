import { formatCount, type Slice } from '@acs/text';
import type { ReactNode } from 'react';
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

export function More({ list }: { readonly list: Slice<unknown> }): ReactNode {
  const hidden = list.total - list.items.length;
  return hidden > 0 && <span className="block text-muted text-sm">and {formatCount(hidden)} more</span>;
}
