import { plural } from '@acs/text';
import type { AuditReport } from '@acs/view';
import { Bot, Check, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { stringifySearch } from '#lib/search-params.ts';
import { buttonClass } from '#ui/button.tsx';
import { MENU_ITEM, Popover } from '#ui/popover.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import type { AuditSearch } from './search.ts';

interface AgentProps {
  readonly agent: string | undefined;
  readonly agents: AuditReport['agents'] | undefined;
  readonly onChange: (agent: string | undefined) => void;
}

export function AgentPicker({ agent, agents, onChange }: AgentProps): ReactNode {
  const whole = (agents?.items ?? []).flatMap(({ value, omitted }) => (omitted ? [] : [value]));
  const hidden = (agents?.total ?? 0) - whole.length;
  const face = (
    <>
      <Bot aria-hidden size={14} className="shrink-0" />
      <span className="sr-only">Agent: </span>
      {agent === undefined ? 'All agents' : <Untrusted value={agent} className="max-w-48!" />}
    </>
  );
  return (
    <Popover kind="menu" name="Agent" face={face} className={buttonClass()}>
      <span className="block max-h-80 overflow-y-auto">
        {[undefined, ...whole].map((name) => (
          <button key={name ?? ''} type="button" role="menuitem" className={MENU_ITEM} onClick={() => onChange(name)}>
            <Check aria-hidden size={14} className={name === agent ? 'shrink-0' : 'invisible shrink-0'} />
            {name === undefined ? 'All agents' : <Untrusted value={name} />}
          </button>
        ))}
        {hidden > 0 && (
          <span className="block px-2 py-1 text-muted text-sm">
            Not listed: {plural(hidden, 'more agent')}. Put agent=NAME in the address.
          </span>
        )}
      </span>
    </Popover>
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
