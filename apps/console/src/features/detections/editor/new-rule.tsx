import { DEFAULT_TENANT, DEMO_TENANT } from '@acs/model';
import { parseQuery, revealQuery } from '@acs/query';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFacets } from '#shared/facets.ts';
import { Failed, Loading } from '#ui/states.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { rulesQuery } from '../queries.ts';
import type { NewRuleSearch } from '../search.ts';
import { NoRule } from '../with-rule.tsx';
import { Editor } from './editor.tsx';
import { fromSearch } from './from-search.ts';
import { SearchNotice } from './search-notice.tsx';
import type { Start } from './use-rule-form.ts';

const TENANTS = 100;

export function NewRule({ search: { of, copy, tenant, ...search } }: { readonly search: NewRuleSearch }): ReactNode {
  usePageTitle('New rule');
  const { data: list, error, refetch } = useQuery(rulesQuery);
  const q = revealQuery(search.q ?? '');
  const made = of && !parseQuery(q).problem ? fromSearch(q) : undefined;
  const facets = useFacets({ ...search, fields: made ? ['tenant'] : [], limit: TENANTS });
  if (!list && error) return <Failed what="the rules" error={error} onRetry={refetch} />;
  if (!list || facets.isLoading) return <Loading what="the editor" />;
  if (of && !made) return <NoRule title="The search has an error">So no rule can be made from it.</NoRule>;

  const copied = list.items.find((each) => each.tenant === tenant && each.rule.id === copy);
  const matching = facets.data?.[0]?.values.map(({ value }) => value.value) ?? [];
  const open = list.tenants.map(({ name }) => name);
  // The demo is taken only where it is all that the search found.
  const real = (names: readonly string[]): string | undefined => names.find((name) => name !== DEMO_TENANT);
  const named = [made?.tenant, copied?.tenant].find((name) => name && open.includes(name));
  const start: Start = {
    name: ['new', of && q, tenant, copy],
    tenant: named ?? real(matching) ?? matching[0] ?? real(open) ?? open[0] ?? DEFAULT_TENANT,
    rule: copied ? { ...copied.rule, id: '' } : { severity: 'medium', step: made?.step, session: made?.session },
  };
  return (
    <Editor
      start={start}
      list={list}
      range={made && { from: search.from, to: search.to }}
      notice={({ texts, tenant: chosen, set }) =>
        made && (
          <SearchNotice
            search={search}
            made={made}
            elsewhere={matching.filter((name) => name !== chosen)}
            onTerms={texts.step === made.step && texts.session === made.session ? set : undefined}
          />
        )
      }
    />
  );
}
