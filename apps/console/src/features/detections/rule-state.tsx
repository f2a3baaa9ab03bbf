import { readsContent } from '@acs/model';
import { escapeText } from '@acs/text';
import { clsx } from 'clsx';
import { FileText, LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCan } from '#shared/me.ts';
import { Badge } from '#ui/badge.tsx';
import { TenantMark } from '#ui/session-cells.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { OF_FILES, type RuleItem } from './queries.ts';

interface Rights {
  readonly mayEdit: boolean;
  /** On if it is off, and off if it is on. */
  readonly mayTurn: boolean;
  readonly mayDelete: boolean;
  readonly mayCopy: boolean;
}

/** For leaving out controls that the server would refuse. */
export function useRights({ tenant, state, rule, isLocked, isOverridden, isBroken }: RuleItem): Rights {
  const [mayDetect, mayReveal] = [useCan('detect'), useCan('reveal')];
  const mayCopy = mayDetect && (mayReveal || !readsContent(rule));
  const isOwn = mayDetect && tenant !== OF_FILES;
  const mayDelete = isOwn && !isLocked && state !== 'deleted';
  const mayRun = isOwn && mayCopy && !isOverridden;
  return {
    mayCopy,
    mayDelete,
    mayEdit: mayRun && !isLocked,
    mayTurn: state === 'on' ? mayDelete : mayRun && !isBroken && state === 'off',
  };
}

const STATE_WORDS = { on: 'On', off: 'Off', deleted: 'Deleted' } as const;

interface StateSwitchProps {
  readonly of: RuleItem;
  readonly change: { readonly isPending: boolean; readonly mutate: (to: { state: 'on' | 'off' }) => void };
}

/** A word alone for someone who cannot turn it. */
export function StateSwitch({ of, change }: StateSwitchProps): ReactNode {
  const isOn = of.state === 'on';
  if (!useRights(of).mayTurn)
    return <Badge tone={isOn && !of.isOverridden ? 'focus' : 'neutral'}>{STATE_WORDS[of.state]}</Badge>;
  return (
    <button
      type="button"
      role="switch"
      aria-checked={isOn}
      aria-label={`Rule ${escapeText(of.rule.id)}`}
      aria-busy={change.isPending}
      onClick={() => change.isPending || change.mutate({ state: isOn ? 'off' : 'on' })}
      className="flex h-6 shrink-0 items-center gap-1.5 rounded text-sm aria-busy:opacity-60"
    >
      <span className={clsx('flex h-4 w-7 rounded-full p-0.5', isOn ? 'justify-end bg-focus' : 'bg-edge')}>
        <span className="size-3 rounded-full bg-panel" />
      </span>
      <span className="w-5 text-left">{STATE_WORDS[of.state]}</span>
    </button>
  );
}

/** Where it comes from, and whatever keeps it from applying everywhere. */
export function RuleMarks({ of }: { readonly of: RuleItem }): ReactNode {
  return (
    <>
      {'file' in of.by ? (
        <span className="flex min-w-0 items-center gap-1 text-muted text-sm">
          <FileText role="img" aria-label="From the file" size={12} className="shrink-0" />
          <Untrusted value={of.by.file} className="max-w-64!" />
        </span>
      ) : (
        <TenantMark session={of} />
      )}
      {of.isOverridden && of.state !== 'deleted' && (
        <Badge tone="ask" icon={FileText}>
          Overridden by a file
        </Badge>
      )}
      {of.isBroken && of.state !== 'deleted' && (
        <Badge tone="failure" icon={TriangleAlert}>
          Needs mending
        </Badge>
      )}
      {of.isApplying && <Badge icon={LoaderCircle}>Applying to stored sessions</Badge>}
    </>
  );
}
