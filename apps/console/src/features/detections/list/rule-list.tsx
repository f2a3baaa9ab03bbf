import { revealQuery } from '@acs/query';
import { plural } from '@acs/text';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Plus, Radar, SearchX } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { api, unwrap } from '#shared/api.ts';
import { useCan } from '#shared/me.ts';
import { buttonClass } from '#ui/button.tsx';
import { INPUT } from '#ui/input.ts';
import { Refusal } from '#ui/opinion.tsx';
import { Empty, Failed, Loading, NotLoaded } from '#ui/states.tsx';
import { RULE_KEYS, textOf } from '../keys.ts';
import { type RuleItem, rulesQuery, useRuleCall } from '../queries.ts';
import { type RulesSearch, SHOWN_STATES } from '../search.ts';
import { RuleRow } from './rule-row.tsx';
import { StarterButton } from './starter-button.tsx';

const hasState = (item: RuleItem, state: RulesSearch['state']): boolean =>
  state ? item.state === state : item.state !== 'deleted';

function holds({ rule, tenant, by }: RuleItem, text: string): boolean {
  const all = [tenant, 'file' in by ? by.file : '', ...RULE_KEYS.map((key) => textOf(rule[key]))]
    .join(' ')
    .toLowerCase();
  return text
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}

export function RuleList({ search }: { readonly search: RulesSearch }): ReactNode {
  const { data, error, refetch } = useQuery(rulesQuery);
  const starter = useRuleCall((tenant: string) => unwrap(api.rules.starter.$post({ query: { tenant } })));
  const navigate = useNavigate();
  const filter = useRef<HTMLInputElement>(null);
  // The address follows a moment later, which would move the caret.
  const [typed, setTyped] = useState<string>();
  const text = typed ?? revealQuery(search.text ?? '');
  const mayDetect = useCan('detect');
  useShortcuts('Rules', [
    { keys: ['/'], label: 'Filter the rules', run: () => filter.current?.select() },
    ...(mayDetect ? [{ keys: ['n'], label: 'Write a new rule', run: () => navigate({ to: '/rules/new' }) }] : []),
  ]);
  if (!data) return error ? <Failed what="the rules" error={error} onRetry={refetch} /> : <Loading what="the rules" />;

  const actions = mayDetect && (
    <>
      <StarterButton tenants={data.tenants} isPending={starter.isPending} onAdd={starter.mutate} />
      <Link to="/rules/new" className={buttonClass({ variant: 'primary' })}>
        <Plus aria-hidden size={14} />
        New rule
      </Link>
    </>
  );
  if (data.items.length === 0)
    return (
      <Empty icon={Radar} title="No rules yet" action={actions}>
        A rule says what is dangerous for your own agents, and raises a finding wherever that happens.
        {mayDetect && ' Begin with the starter pack, or choose “Save as rule” on any search.'}
        <Refusal error={starter.error} />
      </Empty>
    );

  const fitting = data.items.filter((item) => holds(item, text));
  const shown = fitting.filter((item) => hasState(item, search.state));
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <input
          ref={filter}
          type="search"
          aria-label="Filter the rules"
          placeholder="Filter by title, tag, tenant or term"
          value={text}
          onChange={({ target }) => {
            setTyped(revealQuery(target.value));
            void navigate({ to: '/rules', search: { ...search, text: target.value || undefined }, replace: true });
          }}
          onBlur={() => setTyped(undefined)}
          className={`${INPUT} max-w-64`}
        />
        <nav aria-label="Rules by state" className="mr-auto flex gap-1">
          {[undefined, ...SHOWN_STATES].map((state) => (
            <Link
              key={state ?? 'all'}
              to="/rules"
              search={{ ...search, state }}
              activeOptions={{ explicitUndefined: true }}
              className={clsx(
                'rounded-md px-2.5 py-[3px] capitalize',
                state === search.state ? 'bg-selected' : 'text-muted hover:bg-hover',
              )}
            >
              {state ?? 'all'}{' '}
              <span className="text-sm tabular-nums">{fitting.filter((item) => hasState(item, state)).length}</span>
            </Link>
          ))}
        </nav>
        {actions}
      </div>
      <Refusal error={starter.error} />
      {starter.data && (
        <p role="status" className="text-muted">
          Added {plural(starter.data.added.length, 'rule')}, which you can change like any other. Matches in stored
          sessions send no alert.
        </p>
      )}
      {error && <NotLoaded what="the latest rules, so this may be out of date" error={error} onRetry={refetch} />}
      {shown.length === 0 ? (
        <Empty icon={SearchX} title="No rule matches" />
      ) : (
        <ul aria-label="Rules, worst first" className="divide-y overflow-clip rounded-lg border bg-panel">
          {shown.map((item) => (
            <RuleRow key={`${item.tenant} ${item.rule.id}`} of={item} />
          ))}
        </ul>
      )}
    </>
  );
}
