import type { ListedField } from '@acs/model';
import {
  inOneStep,
  QUERY_FIELDS,
  type Scope,
  splitClauses,
  stepPartOf,
  variesByStep,
  withClause,
  withoutClause,
  writeTerm,
} from '@acs/query';
import { formatCount, quotedText } from '@acs/text';
import { Link, useNavigate } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Minus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Facet, useFacets } from '#shared/facets.ts';
import { type QueueSearch, SCOPE_WORDS } from '#shared/queue-search.ts';
import { Untrusted } from '#ui/untrusted.tsx';
import { Either } from './either.tsx';
import { PartFailed } from './part-failed.tsx';
import { ROW_ACTION, SideList, SideRow } from './side-list.tsx';

const FIELDS: readonly ListedField[] = [
  'tenant',
  'status',
  'agent',
  'verdict',
  'policy',
  'tool',
  'model',
  'framework',
  'finding',
  'failure',
  'source',
  'owner',
  'classification',
  'case',
];
const FEW = 5;
const MANY = 100;

const OF_STEPS = FIELDS.filter((field) => variesByStep(field));

/** A query with a `step:( … )` is narrowed inside it, unless the analyst chooses otherwise. */
function scopeOf(q: string, chosen: Scope | undefined): Scope {
  if (stepPartOf(q) !== undefined) return chosen ?? 'step';
  // "The same step" would say nothing of terms that stand outside a group.
  return chosen === 'step' && inOneStep(q) === q ? 'step' : 'session';
}

export function Facets({ search }: { readonly search: QueueSearch }): ReactNode {
  const navigate = useNavigate();
  const [chosen, setChosen] = useState<Scope>();
  const q = search.q ?? '';
  const scope = scopeOf(q, chosen);
  const ofSessions = useFacets({ ...search, fields: FIELDS, limit: FEW });
  const ofSteps = useFacets({ ...search, scope, fields: scope === 'step' ? OF_STEPS : [], limit: FEW });
  const shown = scope === 'step' ? [ofSessions, ofSteps] : [ofSessions];
  const failed = shown.find(({ error }) => error);
  if (failed?.error) return <PartFailed what="the facets" error={failed.error} onRetry={failed.refetch} />;
  const isBusy = shown.some(({ isPlaceholderData, isPending }) => isPlaceholderData || isPending);

  function choose(next: Scope): void {
    setChosen(next);
    if (next === 'step' && inOneStep(q) !== q) void navigate({ to: '/', search: { ...search, q: inOneStep(q) } });
  }

  return (
    <div aria-busy={isBusy} className={clsx('space-y-4', isBusy && 'opacity-60 delay-200 duration-100')}>
      <div className="border-t px-1.5 pt-3">
        <Either
          legend="Count and filter values"
          labels={{ session: 'anywhere in the session', step: 'in the same step' }}
          value={scope}
          onChange={choose}
        />
      </div>
      {FIELDS.map((field) => {
        const own = variesByStep(field) ? scope : 'session';
        const facet = (own === 'step' ? ofSteps : ofSessions).data?.find((each) => each.field === field);
        if (!facet || facet.values.length <= (field === 'tenant' ? 1 : 0)) return null;
        return <FacetList key={field} brief={facet} search={search} scope={own} />;
      })}
    </div>
  );
}

interface FacetListProps {
  readonly brief: Facet;
  readonly search: QueueSearch;
  readonly scope: Scope;
}

function FacetList({ brief, search, scope }: FacetListProps): ReactNode {
  const { field } = brief;
  const [expanded, setExpanded] = useState(false);
  const long = useFacets({ ...search, scope, fields: expanded ? [field] : [], limit: MANY });
  const { values, more } = (expanded && long.data?.[0]) || brief;
  const q = search.q ?? '';
  const clauses = splitClauses(q, scope);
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
    <SideList
      title={QUERY_FIELDS[field].label}
      note={variesByStep(field) ? SCOPE_WORDS[scope] : undefined}
      after={after}
    >
      {values.map(({ value, count }, index) => {
        const term = writeTerm(field, value) ?? '';
        const applied = clauses.includes(term);
        const exclude = (
          <Link
            to="/"
            search={{ ...search, q: withClause(q, `-${term}`, scope) }}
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
            search={{ ...search, q: (applied ? withoutClause : withClause)(q, term, scope) || undefined }}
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
