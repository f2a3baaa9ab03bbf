import type { ListedField } from '@acs/model';
import { QUERY_FIELDS, splitClauses, withClause, withoutClause, writeTerm } from '@acs/query';
import { formatCount, quotedText } from '@acs/text';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Minus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { QueueSearch } from '#shared/queue-search.ts';
import { Untrusted } from '#ui/untrusted.tsx';
import { PartFailed } from './part-failed.tsx';
import { type Facet, useFacets } from './queries.ts';
import { ROW_ACTION, SideList, SideRow } from './side-list.tsx';

const FIELDS: readonly ListedField[] = [
  'tenant',
  'status',
  'agent',
  'verdict',
  'policy',
  'tool',
  'finding',
  'failure',
  'source',
  'owner',
  'classification',
  'case',
];
const FEW = 5;
const MANY = 100;

export function Facets({ search }: { readonly search: QueueSearch }): ReactNode {
  const { data, error, isPlaceholderData, refetch } = useFacets({ ...search, fields: FIELDS, limit: FEW });
  if (error) return <PartFailed what="the facets" error={error} onRetry={refetch} />;
  return (
    <div
      aria-busy={isPlaceholderData}
      className={clsx('space-y-4', isPlaceholderData && 'opacity-60 delay-200 duration-100')}
    >
      {data
        ?.filter(({ field, values }) => values.length > (field === 'tenant' ? 1 : 0))
        .map((facet) => (
          <FacetList key={facet.field} brief={facet} search={search} />
        ))}
    </div>
  );
}

function FacetList({ brief, search }: { readonly brief: Facet; readonly search: QueueSearch }): ReactNode {
  const { field } = brief;
  const [expanded, setExpanded] = useState(false);
  const long = useFacets({ ...search, fields: expanded ? [field] : [], limit: MANY });
  const { values, more } = (expanded && long.data?.[0]) || brief;
  const q = search.q ?? '';
  const clauses = splitClauses(q);
  const after = brief.more > 0 && (
    <>
      {expanded && long.error && <PartFailed what="the values" error={long.error} onRetry={long.refetch} />}
      {expanded && !long.isPending && more > 0 && (
        <p className="px-1.5 text-muted text-sm">
          {formatCount(more)} more: type <code>{field}:</code> in the search box to find one.
        </p>
      )}
      <button
        type="button"
        aria-expanded={expanded}
        onClick={() => setExpanded(!expanded)}
        className="h-6 rounded px-1.5 text-focus text-sm -outline-offset-2 hover:underline"
      >
        {expanded ? 'Fewer' : `${formatCount(brief.more)} more`}
      </button>
    </>
  );

  return (
    <SideList title={QUERY_FIELDS[field].label} after={after}>
      {values.map(({ value, count }, index) => {
        const term = writeTerm(field, value) ?? '';
        const applied = clauses.includes(term);
        const exclude = (
          <Link
            to="/"
            search={{ ...search, q: withClause(q, `-${term}`) }}
            aria-label={`Exclude ${quotedText(value)}`}
            title="Exclude"
            className={ROW_ACTION}
          >
            <Minus aria-hidden size={13} />
          </Link>
        );
        return (
          <SideRow
            // Two long values may begin alike.
            key={value.omitted ? index : term}
            search={{ ...search, q: (applied ? withoutClause : withClause)(q, term) || undefined }}
            count={count}
            applied={applied}
            action={exclude}
          >
            <Untrusted value={value} />
          </SideRow>
        );
      })}
    </SideList>
  );
}
