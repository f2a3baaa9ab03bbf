import { type Quoted, quote, type Sentence } from '@acs/model';
import { cutOf, escapeText, formatCount, isMixedScript, quotedText, revealText } from '@acs/text';
import { clsx } from 'clsx';
import { Maximize2 } from 'lucide-react';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { Dialog } from './dialog-on-demand.tsx';
import { MixedScriptMark, Revealed } from './revealed.tsx';
import { UntrustedBlock } from './untrusted-block.tsx';

interface UntrustedProps {
  readonly value: string | Quoted;
  /** `inline` keeps to one line and `wrap` breaks anywhere; both are cut short. `block` pages through all of it. */
  readonly variant?: 'inline' | 'wrap' | 'block';
  /** Adds a button that opens the value as a block. Not for use inside a link or a button. */
  readonly expandable?: boolean;
  readonly className?: string;
}

/** The one way in which a key, a value or a file name from outside reaches the page. */
export function Untrusted({ value, variant = 'inline', expandable, className }: UntrustedProps): ReactNode {
  const whole = typeof value === 'string' ? { value } : value;
  if (variant === 'block') return <UntrustedBlock quoted={whole} className={className} />;

  const cut = quote(whole.value);
  const omitted = (cut.omitted ?? 0) + (whole.omitted ?? 0);
  const segments = revealText(cut.value);
  const last = segments.at(-1);
  const kept = variant === 'inline' && omitted === 0 && last?.type === 'plain' ? cutOf(cut.value) : undefined;
  const end = kept?.end ?? '';
  const text = (
    <>
      {isMixedScript(cut.value) && <MixedScriptMark />}
      {cut.value === '' && <span className="font-sans text-muted italic">empty</span>}
      <Revealed
        segments={end && last ? segments.with(-1, { ...last, text: last.text.slice(0, -end.length) }) : segments}
      />
      {end && <span data-unseen-end>{end}</span>}
      {omitted > 0 && <span className="font-sans text-muted text-xs">… ({formatCount(omitted)} more)</span>}
    </>
  );
  const line = (
    <span
      data-untrusted
      data-end={end || undefined}
      style={kept?.end ? ({ '--start': `${kept.start}ch` } as CSSProperties) : undefined}
      title={omitted > 0 ? quotedText({ value: cut.value, omitted }) : escapeText(cut.value)}
      className={clsx(
        'evidence inline-block min-w-0 max-w-full text-[0.94em]',
        variant === 'inline' ? 'text-ellipsis whitespace-pre' : 'wrap-anywhere whitespace-pre-wrap',
        className,
      )}
    >
      {end ? <span>{text}</span> : text}
    </span>
  );
  if (!expandable) return line;
  return (
    <span className="group/value inline-flex min-w-0 max-w-full items-baseline gap-1">
      {line}
      <Expand quoted={whole} urgent={omitted > 0 || segments.some(({ type }) => type !== 'plain')} />
    </span>
  );
}

function Expand({ quoted, urgent }: { readonly quoted: Quoted; readonly urgent: boolean }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-label="Show the whole value"
        title="Show or copy the whole value"
        onClick={() => setOpen(true)}
        className={clsx(
          'shrink-0 translate-y-px rounded p-0.5 text-muted hover:text-text',
          !urgent && 'opacity-0 focus-visible:opacity-100 group-hover/value:opacity-100',
        )}
      >
        <Maximize2 aria-hidden size={11} />
      </button>
      <Dialog wide open={open} onClose={() => setOpen(false)} title="Text from the trace, shown inert">
        <UntrustedBlock quoted={quoted} />
      </Dialog>
    </>
  );
}

const OPENING = /\($/;
const CLOSING = /^[).,;:]+/;

interface SentenceProps {
  readonly sentence: Sentence;
  /** What to show for a value, given how it is shown otherwise. */
  readonly dress?: (value: Quoted, plain: ReactNode) => ReactNode;
}

/** Our words as text, and each trace value on its own, so that a value cannot pose as part of the sentence. */
export function SentenceView({ sentence, dress = (_, plain) => plain }: SentenceProps): ReactNode {
  const isValue = (index: number): boolean => typeof sentence[index] === 'object';
  const punctuation = (index: number, pattern: RegExp): string => {
    const part = sentence[index];
    return (typeof part === 'string' && pattern.exec(part)?.[0]) || '';
  };
  // A line may break on either side of a value's box, so the punctuation that touches it moves in with it.
  return sentence.map((part, index) => {
    if (typeof part === 'string') {
      const rest = isValue(index - 1) ? part.replace(CLOSING, '') : part;
      return isValue(index + 1) ? rest.replace(OPENING, '') : rest;
    }
    return (
      <span key={index} className="min-w-0 whitespace-nowrap">
        {punctuation(index - 1, OPENING)}
        {dress(part, <Untrusted value={part} className="max-w-[min(100%,40ch)]!" />)}
        {punctuation(index + 1, CLOSING)}
      </span>
    );
  });
}
