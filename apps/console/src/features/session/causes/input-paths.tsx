import { formatCount, plural } from '@acs/text';
import { type ConeStory, type InputPath, originWord, ROLE_WORDS } from '@acs/view';
import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import type { PagedSource } from '#shared/detail-queries.ts';
import { Paged } from '#shared/paged.tsx';
import { SourceName } from '#ui/source-name.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { SentenceView } from '#ui/untrusted.tsx';
import { StepLink } from './step-link.tsx';

const HOP = 'ml-3 border-edge border-l py-0.5 pl-2 text-muted text-xs';
/** A longer path opens with this many hops at either end. */
const END_HOPS = 4;

function Path({ path: { origin, source, isByText, entry, hops, recorded } }: { readonly path: InputPath }): ReactNode {
  const [whole, setWhole] = useState(false);
  const folded = whole ? [] : hops.slice(END_HOPS, -END_HOPS);
  const foldedCount = folded.reduce((count, { skipped }) => count + 1 + skipped, 0);
  return (
    <ol className="rounded-md border p-1" data-path={recorded ? 'recorded' : 'inferred'}>
      <li className="px-1.5 py-0.5">
        <span className="text-muted">
          <SentenceView sentence={[originWord(origin)]} />
        </span>{' '}
        {source ? <SourceName wraps source={source} /> : !isByText && 'source not recorded'}
      </li>
      <li>
        <p className={HOP}>{isByText ? 'taken in by' : 'recorded in provenance'}</p>
        <StepLink step={entry} />
      </li>
      {hops.toSpliced(END_HOPS, folded.length).map(({ role, basis, via, to, skipped }, index) => (
        <li key={to.stepId}>
          {index === END_HOPS && folded.length > 0 && (
            <p className={clsx(HOP, 'border-dotted')}>
              <button type="button" className="link text-left" onClick={() => setWhole(true)}>
                Show {plural(foldedCount, 'more hop')}
              </button>
              {recorded ? ', all recorded' : '; the whole path has an inferred one'}
            </p>
          )}
          {skipped > 0 && (
            <p className={clsx(HOP, 'border-dotted')}>
              {plural(skipped, 'hop')} not listed{recorded ? ', all recorded' : '; the whole path has an inferred one'}
            </p>
          )}
          <p className={clsx(HOP, basis === 'inferred' && 'border-dashed')}>
            <span className="text-text">{ROLE_WORDS[role]}</span>,{' '}
            {basis === 'recorded' ? 'recorded in' : 'inferred from'} {via}
          </p>
          <StepLink step={to} />
        </li>
      ))}
    </ol>
  );
}

interface InputPathsProps {
  readonly total: number;
  readonly source: PagedSource<ConeStory['inputs']>;
}

export function InputPaths({ total, source }: InputPathsProps): ReactNode {
  if (total === 0)
    return (
      <p className="text-muted text-sm">
        None of these steps names an outside input, or is seen to repeat text from one.
      </p>
    );
  return (
    <>
      <SectionHeading as="h3">Outside inputs · {formatCount(total)}</SectionHeading>
      <Paged source={source} what="inputs">
        {({ items }, offset) => items.map((path, index) => <Path key={offset + index} path={path} />)}
      </Paged>
    </>
  );
}
