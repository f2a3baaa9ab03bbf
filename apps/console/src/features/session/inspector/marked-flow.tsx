import type { Excerpt, Marked, Sentence } from '@acs/model';
import { formatCount, isMixedScript, plural, revealText } from '@acs/text';
import { FLOW_CAVEAT, type FlowView, sourceName, stepName, UNSOURCED } from '@acs/view';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { MixedScriptMark, Revealed } from '#ui/revealed.tsx';
import { Failed, Loading } from '#ui/states.tsx';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { ValueChip } from './flow-parts.tsx';
import { revealFlow } from './flow-queries.ts';
import { each } from './parts.tsx';

const leftOut = (count: number): ReactNode =>
  count > 0 && <span className="font-sans text-muted text-xs"> … ({formatCount(count)} more) </span>;

function ExcerptView({ excerpt: { path, parts, before, after, isDecoded } }: { readonly excerpt: Excerpt }): ReactNode {
  return (
    <div className="rounded-md border bg-canvas px-2.5 py-2">
      {path.value !== '' && <Untrusted value={path} variant="wrap" className="text-muted text-xs!" />}
      <div data-untrusted className="evidence wrap-anywhere whitespace-pre-wrap text-sm/5">
        {leftOut(before)}
        {each(parts, ({ text, isMarked }) => {
          const shown = <Revealed segments={revealText(text, { multiline: true })} decodeTags />;
          return isMarked ? (
            <mark className="rounded-xs bg-ask/25 text-text underline decoration-ask underline-offset-3 *:data-mark:text-text">
              {isMixedScript(text) && <MixedScriptMark />}
              {shown}
            </mark>
          ) : (
            shown
          );
        })}
        {leftOut(after)}
      </div>
      {isDecoded && (
        <p className="text-muted text-sm">Shown decoded, without its hidden characters. Raw has the exact text.</p>
      )}
    </div>
  );
}

function Side({ title, marked }: { readonly title: Sentence; readonly marked: Marked }): ReactNode {
  const { excerpts, shown, total } = marked;
  return (
    <section className="space-y-1.5">
      <h3 className="font-semibold">
        <SentenceView sentence={title} />
      </h3>
      {each(excerpts, (excerpt) => (
        <ExcerptView excerpt={excerpt} />
      ))}
      {total === 0 && <p className="text-muted">It was not found again here. Attributes has the step's records.</p>}
      {total > shown && (
        <p className="text-muted text-sm">
          {formatCount(shown)} of {plural(total, 'place')} are marked. Attributes has the whole text.
        </p>
      )}
    </section>
  );
}

/** Reveals a flow once, as it opens. What it shows is in no cache, and leaves memory with it. */
export function MarkedFlow({ flow, within }: { readonly flow: FlowView; readonly within: string }): ReactNode {
  const { data, error, mutate } = useMutation({ mutationFn: () => revealFlow(flow, within), gcTime: 0 });
  useEffect(() => mutate(), [mutate]);
  if (error) return <Failed what="the value" error={error} onRetry={() => mutate()} />;
  if (!data) return <Loading what="the value" />;
  const { origin, source, outlet, kind, digests } = flow;
  return (
    <div className="space-y-3">
      <p className="text-muted text-sm">{FLOW_CAVEAT}</p>
      {kind !== 'identifier' && data.values.length > 0 && (
        <p className="flex flex-wrap items-center gap-1">
          {each(data.values, (named) => (
            <ValueChip {...named} />
          ))}
          {digests.total > data.values.length && `and ${formatCount(digests.total - data.values.length)} more`}
        </p>
      )}
      {origin && source && data.source ? (
        <Side title={['First seen in ', ...sourceName(origin, source)]} marked={data.source} />
      ) : (
        <p>{UNSOURCED}</p>
      )}
      <Side title={['Used in: ', ...stepName(outlet)]} marked={data.argument} />
    </div>
  );
}
