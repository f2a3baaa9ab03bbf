import { escapeText, plural } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, unwrap } from '#lib/api.ts';
import { stringifySearch } from '#lib/search-params.ts';
import { buttonClass } from '#ui/button.tsx';
import { INPUT } from '#ui/input.ts';
import { MENU_ITEM, Popover } from '#ui/popover.tsx';
import { type AuditSearch, dataQuery } from './search.ts';

interface AgentProps {
  readonly agent: string | undefined;
  readonly data: 'real' | 'demo';
  readonly onChange: (agent: string | undefined) => void;
}

export function AgentPicker({ agent, data, onChange }: AgentProps): ReactNode {
  const { data: facet } = useQuery({
    queryKey: ['audit', 'agents', data],
    queryFn: () => unwrap(api.facets.$get({ query: { q: dataQuery(data), fields: 'agent', limit: '1000' } })),
    select: ({ facets }) => facets[0],
  });
  const whole = (facet?.values ?? []).flatMap(({ value }) => (value.omitted ? [] : [value.value]));
  const hidden = facet ? facet.more + facet.values.length - whole.length : 0;
  return (
    <select
      aria-label="Agent"
      value={agent ?? ''}
      onChange={({ target }) => onChange(target.value || undefined)}
      className={`${INPUT} max-w-56`}
    >
      <option value="">All agents</option>
      {[...new Set(agent === undefined ? whole : [...whole, agent])].sort().map((name) => (
        <option key={name} value={name}>
          Agent: {escapeText(name)}
        </option>
      ))}
      {hidden > 0 && <option disabled>{plural(hidden, 'more agent')}: put agent=NAME in the address</option>}
    </select>
  );
}

const FORMATS = [
  ['html', 'Printable report (HTML)'],
  ['json', 'Figures and sample (JSON)'],
] as const;

export function ReportMenu({ search }: { readonly search: AuditSearch }): ReactNode {
  const face = (
    <>
      <Download aria-hidden size={14} />
      Export
    </>
  );
  return (
    <Popover kind="menu" name="Export" face={face} className={buttonClass()}>
      {FORMATS.map(([format, name]) => (
        <a
          key={format}
          download
          href={`/api/v1/audit/report${stringifySearch({ ...search, format })}`}
          role="menuitem"
          tabIndex={-1}
          className={MENU_ITEM}
        >
          {name}
        </a>
      ))}
    </Popover>
  );
}
