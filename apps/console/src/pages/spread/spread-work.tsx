import { type CaseAddress, WORK_LIMITS } from '@acs/model';
import { revealQuery } from '@acs/query';
import { escapeText, formatCount, plural, type Slice } from '@acs/text';
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Briefcase } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { AddToCaseDialog } from '#features/casework/cases/add-dialog.tsx';
import { paramsOf } from '#features/casework/cases/queries.ts';
import type { SpreadReply } from '#features/spread/reply.ts';
import type { SpreadOrigin } from '#features/spread/search.ts';
import { leftOutOf } from '#features/spread/words.ts';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { api, unwrap } from '#shared/api.ts';
import { useCan } from '#shared/me.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { Refusal } from '#ui/opinion.tsx';
import { MENU_ITEM, Popover } from '#ui/popover.tsx';

const LABEL = 'Add all to a case';

const cutText = ({ items, total }: Slice<string>): string[] =>
  total > items.length
    ? [
        `A case holds ${formatCount(WORK_LIMITS.caseSessions)} sessions, so this adds the nearest hops, worst first, and leaves out ${formatCount(total - items.length)} of ${formatCount(total)}.`,
      ]
    : [];

const originText = ({ q, key, step }: SpreadOrigin): string =>
  q ? revealQuery(q) : escapeText(`step ${step} of the session with the key ${key}`);

interface SpreadWorkProps {
  readonly origin: SpreadOrigin;
  readonly reply: SpreadReply;
}

/** A case holds one tenant's sessions, so a spread in several is added one tenant at a time. */
export function SpreadWork({ origin, reply }: SpreadWorkProps): ReactNode {
  const [done, setDone] = useState<{ of: string; text: string; to: CaseAddress }>();
  const keys = useMutation({
    mutationFn: async (tenant: string) => {
      const list = await unwrap(api.spread.keys.$get({ query: { ...origin, tenant } }));
      return { tenant, add: [...list.items], cut: [...cutText(list), ...leftOutOf(list)] };
    },
  });
  const mayWork = useCan('work');
  const { tenants } = reply;
  const only = tenants.length === 1 ? tenants[0] : undefined;
  useShortcuts('Spread', mayWork && only ? [{ keys: ['b'], label: LABEL, run: () => keys.mutate(only.tenant) }] : []);
  if (!mayWork) return null;

  const of = originText(origin);
  const reason = `Exposed in the spread of: ${of}\nA shared store is a lead, not proof.`;
  return (
    <>
      {only ? (
        <Button icon={Briefcase} onClick={() => keys.mutate(only.tenant)}>
          {LABEL}
        </Button>
      ) : (
        <Popover kind="menu" name={LABEL} face={LABEL} className={buttonClass()}>
          {tenants.map(({ tenant, total }) => (
            <button
              key={tenant}
              type="button"
              role="menuitem"
              tabIndex={-1}
              className={MENU_ITEM}
              onClick={() => keys.mutate(tenant)}
            >
              Tenant {escapeText(tenant)}
              <span className="ml-auto text-muted text-sm"> {plural(total, 'session')}</span>
            </button>
          ))}
        </Popover>
      )}
      <Refusal error={keys.error} />
      <span role="status" className="order-last font-medium text-focus text-sm leading-8 empty:hidden">
        {done?.of === of && (
          <Link to="/cases/$tenant/$number" params={paramsOf(done.to)} className="link">
            {done.text}
          </Link>
        )}
      </span>
      {keys.data && (
        <AddToCaseDialog
          tenant={keys.data.tenant}
          what={{ add: keys.data.add, reason: [reason, ...keys.data.cut].join('\n') }}
          onClose={keys.reset}
          onDone={(text, to) => {
            setDone({ of, text, to });
            keys.reset();
          }}
        />
      )}
    </>
  );
}
