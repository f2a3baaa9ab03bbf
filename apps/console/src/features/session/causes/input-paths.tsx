import { formatCount, plural } from '@acs/text';
import { type ConeStory, type InputPath, originWord, ROLE_WORDS } from '@acs/view';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SectionHeading } from '#ui/text.tsx';
import { SentenceView } from '#ui/untrusted.tsx';
import { StepLink } from './step-link.tsx';

const HOP = 'ml-3 border-edge border-l py-0.5 pl-2 text-muted text-xs';

function Path({ path: { origin, source, entry, hops, recorded } }: { readonly path: InputPath }): ReactNode {
  return (
    <ol className="rounded-md border p-1" data-path={recorded ? 'recorded' : 'inferred'}>
      <li className="px-1.5 py-0.5">
        <span className="text-muted">
          <SentenceView sentence={[originWord(origin)]} />
        </span>{' '}
        <SentenceView sentence={[source ?? 'source not recorded']} />
      </li>
      <li>
        <p className={HOP}>recorded in provenance</p>
        <StepLink step={entry} />
      </li>
      {hops.map(({ role, basis, via, to, skipped }) => (
        <li key={to.stepId}>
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

export function InputPaths({ inputs: { items, total } }: Pick<ConeStory, 'inputs'>): ReactNode {
  if (total === 0) return <p className="text-muted text-sm">None of these steps names an outside input.</p>;
  return (
    <>
      <SectionHeading as="h3">Outside inputs · {formatCount(total)}</SectionHeading>
      {items.map((path, index) => (
        <Path key={index} path={path} />
      ))}
      {total > items.length && (
        <p className="text-muted text-sm">{plural(total - items.length, 'more input')} not listed.</p>
      )}
    </>
  );
}
