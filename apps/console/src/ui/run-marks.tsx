import type { Quoted, RunMark, Verdict } from '@acs/model';
import { RUN_MARK_WORDS } from '@acs/view';
import { ShieldAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, VerdictBadge } from './badge.tsx';

interface Marked {
  readonly marks?: readonly RunMark[] | undefined;
}

export const ranBypassed = ({ marks }: Marked): boolean => marks?.includes('bypassed') === true;

export function BypassBadge(): ReactNode {
  return (
    <Badge tone="deny" solid icon={ShieldAlert} title="By the agent's own trace, with no ACS call on record">
      Ran without the Guardian
    </Badge>
  );
}

/** Its verdict, or that it ran with none asked for. */
export function StepVerdict({
  step,
  verdict,
}: {
  readonly step: Marked & { readonly kind: string | Quoted };
  readonly verdict: Verdict | null;
}): ReactNode {
  return ranBypassed(step) ? <BypassBadge /> : <VerdictBadge verdict={verdict} kind={step.kind} />;
}

/** All marks but the alarm, in small words. */
export function QuietMarks({ marks = [] }: Marked): ReactNode {
  const text = marks.flatMap((mark) => (mark === 'bypassed' ? [] : RUN_MARK_WORDS[mark])).join(' · ');
  return (
    text && (
      <span title={text} className="max-w-32 shrink-0 truncate text-muted text-xs">
        {text}
      </span>
    )
  );
}

export function TokensMark({ tokens }: { readonly tokens: string | null }): ReactNode {
  return (
    tokens && (
      <span title={`Tokens: ${tokens}`} className="truncate text-muted text-xs tabular-nums">
        <span className="sr-only">Tokens: </span>
        {tokens}
      </span>
    )
  );
}
