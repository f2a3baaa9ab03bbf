import {
  inOneStep,
  parseStepQuery,
  type QueryField,
  type Scope,
  stepPartOf,
  variesByStep,
  withClause,
} from '@acs/query';
import { Link } from '@tanstack/react-router';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { MENU_ITEM } from '#ui/popover.tsx';
import { lastQueue, SCOPE_WORDS } from './queue-search.ts';

const NARROWINGS = [
  { label: 'Filter by this', sign: '', Icon: Plus },
  { label: 'Exclude this', sign: '-', Icon: Minus },
] as const;

/** The items of a pivot's menu that add its term to the queue's last search. */
export function Narrowings({ field, term }: { readonly field: QueryField; readonly term: string }): ReactNode {
  const { search } = lastQueue;
  const scopes: [Scope, query: string][] = [['session', search.q ?? '']];
  const grouped = inOneStep(search.q ?? '');
  if (variesByStep(field) && stepPartOf(grouped) && !parseStepQuery(term).problem) scopes.push(['step', grouped]);
  const item = { to: '/', role: 'menuitem', tabIndex: -1, className: MENU_ITEM } as const;
  return scopes.flatMap(([scope, base]) =>
    NARROWINGS.map(({ label, sign, Icon }) => (
      <Link key={scope + sign} {...item} search={{ ...search, q: withClause(base, sign + term, scope) }}>
        <Icon aria-hidden size={13} className="text-muted" />
        {label}
        {variesByStep(field) && <span className="ml-auto text-muted text-sm"> {SCOPE_WORDS[scope]}</span>}
      </Link>
    )),
  );
}
