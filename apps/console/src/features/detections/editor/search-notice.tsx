import { revealQuery, tokenize } from '@acs/query';
import type { ReactNode } from 'react';
import type { QueueSearch } from '#shared/queue-search.ts';
import { rangeText } from '#shared/range-picker.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import type { FromSearch, Terms } from './from-search.ts';

interface SearchNoticeProps {
  readonly search: QueueSearch;
  readonly made: FromSearch;
  /** Tenants with matches, other than the rule's. */
  readonly elsewhere: readonly string[];
  /** Absent once the terms have been changed. */
  readonly onTerms?: (terms: Terms) => void;
}

/** Every way in which the rule differs from the search that it was made from. */
export function SearchNotice({ search, made, elsewhere, onTerms }: SearchNoticeProps): ReactNode {
  const { leftOut, isAnyStep, together } = made;
  const asksSeverity = tokenize(search.q ?? '').some((token) => token.type === 'term' && token.field === 'severity');
  return (
    <section aria-label="From your search" className="rounded-lg border bg-selected/50 px-3 py-2">
      <p>
        Made from the search{' '}
        {search.q ? <Untrusted value={revealQuery(search.q)} variant="wrap" /> : 'for all sessions'}
      </p>
      <ul className="list-disc pl-4 text-sm/5">
        {leftOut.map(({ text, why }, at) => (
          <li key={at}>
            Left out <Untrusted value={text} variant="wrap" />. {why}
          </li>
        ))}
        {(search.from ?? search.to) && (
          <li>
            Left out the time range ({rangeText(search)}). A rule applies at all times, so only the backtest keeps it.
          </li>
        )}
        {elsewhere.length > 0 && (
          <li>
            Left out the matches in <Untrusted value={elsewhere.join(', ')} variant="wrap" />. A rule belongs to one
            tenant.
          </li>
        )}
        {asksSeverity && (
          <li>In a rule, severity is that of the built-in findings, muted or not. Other rules do not raise it.</li>
        )}
        {onTerms && isAnyStep && <li>The search asks for no step, so every step would get a finding. Narrow Step.</li>}
        {onTerms && together && (
          <li>
            As in the search, different steps may meet its terms.{' '}
            <button type="button" className="link" onClick={() => onTerms(together)}>
              Have one step meet them all
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}
