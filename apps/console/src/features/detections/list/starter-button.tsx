import { DEMO_TENANT } from '@acs/model';
import { plural } from '@acs/text';
import { PackagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, buttonClass } from '#ui/button.tsx';
import { MENU_ITEM, Popover } from '#ui/popover.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import type { RuleList } from '../queries.ts';

interface StarterButtonProps {
  readonly tenants: RuleList['tenants'];
  readonly isPending: boolean;
  readonly onAdd: (tenant: string) => void;
}

const LABEL = 'Turn on the starter pack';

/** One click, or two for someone who has a choice of tenants. Nothing once they all have it. */
export function StarterButton({ tenants, isPending, onAdd }: StarterButtonProps): ReactNode {
  const wanting = tenants.filter(({ lacking }) => lacking > 0);
  const [first] = wanting;
  if (!first) return null;
  if (tenants.length === 1)
    return (
      <Button
        icon={PackagePlus}
        disabled={isPending}
        title={`Adds ${plural(first.lacking, 'rule')}`}
        onClick={() => onAdd(first.name)}
      >
        {LABEL}
      </Button>
    );
  const face = (
    <>
      <PackagePlus aria-hidden size={14} />
      {LABEL}
    </>
  );
  return (
    <Popover kind="menu" name="For which tenant" face={face} disabled={isPending} className={buttonClass()}>
      {wanting.map(({ name, lacking }) => (
        <button
          key={name}
          type="button"
          role="menuitem"
          tabIndex={-1}
          className={MENU_ITEM}
          onClick={() => onAdd(name)}
        >
          {name === DEMO_TENANT ? (
            'For the demo'
          ) : (
            <>
              For tenant <Untrusted value={name} />
            </>
          )}
          <span className="ml-auto text-muted text-sm"> {plural(lacking, 'rule')}</span>
        </button>
      ))}
    </Popover>
  );
}
