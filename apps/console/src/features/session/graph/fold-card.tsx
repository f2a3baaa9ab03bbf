import { foldLabel, foldWorst, type GraphFold } from '@acs/view';
import { clsx } from 'clsx';
import { ChevronsDownUp, ChevronsUpDown, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, SEVERITY_TONES } from '#ui/badge.tsx';
import { NoteMark, notesText, useNoteCount } from '../note-mark.tsx';

const ICONS = { closed: ChevronsUpDown, open: ChevronsDownUp, hidden: EyeOff } as const;

/** Its click reaches the canvas, which opens or closes it. What a filter hides only the filter brings back. */
export function FoldCard({ fold, compact }: { readonly fold: GraphFold; readonly compact: boolean }): ReactNode {
  const { type, severity, disagreements, bypassed } = fold;
  const [Icon, label, worst] = [ICONS[type], foldLabel(fold), foldWorst(fold)];
  const notes = useNoteCount(fold.position, type === 'open' ? 0 : fold.steps);
  const look = clsx(
    'flex size-full items-center gap-2 rounded-md border px-2.5 text-left text-muted',
    type === 'open' ? 'border-transparent bg-hover' : 'border-line-strong border-dashed bg-canvas',
    compact && 'text-xl',
  );
  const tone = bypassed > 0 ? 'deny' : severity ? SEVERITY_TONES[severity] : disagreements > 0 ? 'failure' : null;
  const state = tone ? <Badge tone={tone}>{worst}</Badge> : <span className="shrink-0 text-sm">{worst}</span>;
  const content = (
    <>
      <Icon aria-hidden size={14} className="shrink-0" />
      <span className="flex-1 truncate tabular-nums">{label}</span>
      <NoteMark count={notes} />
      {type === 'open' ? !compact && <span className="text-sm">fold</span> : (tone || !compact) && state}
    </>
  );
  const shared = { 'data-fold': type, title: `${label} · ${worst}${notesText(notes)}` };
  if (type === 'hidden') {
    return (
      <div {...shared} className={look}>
        {content}
      </div>
    );
  }
  return (
    <button
      {...shared}
      type="button"
      aria-expanded={type === 'open'}
      aria-label={shared.title}
      className={clsx(look, 'hover:border-edge hover:text-text')}
    >
      {content}
    </button>
  );
}
