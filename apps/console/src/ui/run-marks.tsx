import type { Quoted, Verdict } from '@acs/model';
import { RUN_MARK_WORDS, type RunMark } from '@acs/view';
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

/** All marks but the alarm, in small words that give way to the step's name. */
export function QuietMarks({ marks = [], tokens }: Marked & { readonly tokens?: string | null }): ReactNode {
  const words = marks.flatMap((mark) => (mark === 'bypassed' ? [] : RUN_MARK_WORDS[mark]));
  const text = [...words, ...(tokens ? [tokens] : [])].join(' · ');
  return (
    text && (
      <span title={text} className="min-w-0 shrink-[100] truncate text-muted text-xs tabular-nums">
        {text}
      </span>
    )
  );
}
