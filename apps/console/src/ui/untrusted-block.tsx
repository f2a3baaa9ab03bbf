import type { Quoted } from '@acs/model';
import { escapeText, formatCount, isMixedScript, plural, revealText } from '@acs/text';
import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight, ChevronsRight, Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from './button.tsx';
import { CopyButton } from './copy-button.tsx';
import { MixedScriptMark, Revealed } from './revealed.tsx';

/** One page is drawn at a time, so a megabyte costs no more than a paragraph. */
const PAGE_LENGTH = 4000;

function pageStart(text: string, page: number): number {
  const at = Math.min(page * PAGE_LENGTH, text.length);
  const splitsPair = (text.codePointAt(at - 1) ?? 0) > 0xffff;
  return splitsPair ? at - 1 : at;
}

interface UntrustedBlockProps {
  readonly quoted: Quoted;
  readonly className?: string;
}

export function UntrustedBlock({ quoted: { value, omitted }, className }: UntrustedBlockProps): ReactNode {
  const [place, setPlace] = useState({ value, page: 0 });
  const [decodeTags, setDecodeTags] = useState(false);
  const page = place.value === value ? place.page : 0;
  const lastPage = Math.max(0, Math.ceil(value.length / PAGE_LENGTH) - 1);
  const [start, end] = [pageStart(value, page), pageStart(value, page + 1)];
  const text = value.slice(start, end);
  const segments = useMemo(() => revealText(text, { multiline: true }), [text]);
  const pager = (label: string, to: number) =>
    ({
      variant: 'ghost',
      size: 'sm',
      'aria-label': label,
      title: label,
      disabled: to === page,
      onClick: () => setPlace({ value, page: to }),
    }) as const;

  return (
    <div className={clsx('min-w-0 rounded-md border bg-canvas', className)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable from the keyboard */}
      <div key={page} tabIndex={0} className="max-h-80 overflow-y-auto rounded-t-md -outline-offset-1">
        <div data-untrusted className="evidence wrap-anywhere whitespace-pre-wrap px-2.5 py-2 text-sm/5 text-text">
          {value === '' ? <span className="font-sans text-muted italic">empty</span> : null}
          <Revealed segments={segments} decodeTags={decodeTags} />
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-x-1 border-t px-1 py-0.5 font-sans text-muted text-sm">
        {lastPage > 0 && (
          <span className="flex items-center">
            <Button icon={ChevronLeft} {...pager('Previous part', Math.max(0, page - 1))} />
            <span className="tabular-nums">
              {formatCount(start + 1)}–{formatCount(end)} of {plural(value.length, 'character')}
            </span>
            <Button icon={ChevronRight} {...pager('Next part', Math.min(lastPage, page + 1))} />
            <Button icon={ChevronsRight} {...pager('Last part', lastPage)} />
          </span>
        )}
        {omitted ? <span className="px-1.5">{plural(omitted, 'more character')} in the raw record</span> : null}
        {isMixedScript(text) && <MixedScriptMark />}
        {segments.some(({ type }) => type === 'tags') && (
          <Button variant="ghost" size="sm" icon={decodeTags ? EyeOff : Eye} onClick={() => setDecodeTags(!decodeTags)}>
            {decodeTags ? 'Hide decoding' : 'Decode tags'}
          </Button>
        )}
        <span className="ml-auto flex">
          <CopyButton variant="ghost" size="sm" title="With hidden characters escaped" text={() => escapeText(value)}>
            Copy
          </CopyButton>
          <CopyButton variant="ghost" size="sm" title="Exactly as recorded" text={() => value}>
            Copy raw
          </CopyButton>
        </span>
      </div>
    </div>
  );
}
