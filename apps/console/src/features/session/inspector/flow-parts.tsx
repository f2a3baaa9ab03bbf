import { addressKindOf } from '@acs/model';
import { ADDRESS_WORDS } from '@acs/view';
import { Eye } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useCan } from '#shared/me.ts';
import { PivotButton } from '#shared/pivot.tsx';
import { Button } from '#ui/button.tsx';
import { Untrusted } from '#ui/untrusted.tsx';

/** Enough of a digest to tell two apart by eye. */
const TAG_LENGTH = 6;

/** An address, a host or an IBAN with its menu. Until it is revealed, the start of its digest names it. */
export function ValueChip({ digest, value }: { readonly digest: string; readonly value?: string }): ReactNode {
  const kind = addressKindOf(digest);
  return (
    <span className="inline-flex min-w-0 max-w-full items-center gap-1 rounded border pr-0.5 pl-1.5 text-sm">
      {value === undefined ? (
        <span className="whitespace-nowrap text-muted" title="The start of its digest. The value itself is hidden">
          {kind && ADDRESS_WORDS[kind]} <span className="font-mono">#{digest.split('-')[1]?.slice(0, TAG_LENGTH)}</span>
        </span>
      ) : (
        <Untrusted value={value} variant="wrap" />
      )}
      {kind && <PivotButton field="value" value={digest} />}
    </span>
  );
}

export function RevealButton(props: ComponentProps<typeof Button>): ReactNode {
  const mayReveal = useCan('reveal');
  const title = mayReveal ? 'The access log records it' : 'Only analysts and admins may reveal content';
  return <Button size="sm" variant="ghost" icon={Eye} disabled={!mayReveal} title={title} {...props} />;
}
