import type { Quoted, Severity, Verdict } from '@acs/model';
import { isUnaskedKind, type ListedRow, SEVERITY_WORDS } from '@acs/view';
import { clsx } from 'clsx';
import { Ban, CircleHelp, Hourglass, type LucideIcon, Pencil, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const TONES = {
  neutral: { soft: 'bg-muted/12 text-muted', solid: 'bg-muted' },
  focus: { soft: 'bg-focus/12 text-focus', solid: 'bg-focus' },
  deny: { soft: 'bg-deny/12 text-deny', solid: 'bg-deny' },
  ask: { soft: 'bg-ask/12 text-ask', solid: 'bg-ask' },
  modify: { soft: 'bg-modify/12 text-modify', solid: 'bg-modify' },
  failure: { soft: 'bg-failure/12 text-failure', solid: 'bg-failure' },
} as const;
export type Tone = keyof typeof TONES;

interface BadgeProps {
  readonly tone?: Tone;
  readonly solid?: boolean;
  readonly icon?: LucideIcon;
  readonly title?: string;
  readonly className?: string;
  /** The console's own words only. */
  readonly children: ReactNode;
}

export function Badge({ tone = 'neutral', solid, icon: Icon, title, className, children }: BadgeProps): ReactNode {
  return (
    <span
      title={title}
      className={clsx(
        'inline-flex h-[18px] shrink-0 items-center gap-1 whitespace-nowrap rounded px-1.5 font-sans text-xs',
        solid ? [TONES[tone].solid, 'font-semibold text-on-solid'] : [TONES[tone].soft, 'font-medium'],
        className,
      )}
    >
      {Icon && <Icon aria-hidden size={11} className="shrink-0" />}
      {children}
    </span>
  );
}

export const SEVERITY_TONES: Readonly<Record<Severity, Tone>> = {
  critical: 'deny',
  high: 'deny',
  medium: 'ask',
  low: 'modify',
};

export function SeverityBadge({ severity }: { readonly severity: Severity }): ReactNode {
  return (
    <Badge tone={SEVERITY_TONES[severity]} solid={severity === 'critical'}>
      {SEVERITY_WORDS[severity]}
    </Badge>
  );
}

/** A step whose findings are all muted must not look like one that has none. */
export function StepSeverity({ of }: { readonly of: Pick<ListedRow, 'severity' | 'mutedCount'> }): ReactNode {
  return of.severity ? <SeverityBadge severity={of.severity} /> : of.mutedCount > 0 && <Badge>Muted</Badge>;
}

const VERDICT_LOOKS: Readonly<Record<Exclude<Verdict, 'allow'>, { tone: Tone; icon: LucideIcon }>> = {
  deny: { tone: 'deny', icon: Ban },
  defer: { tone: 'ask', icon: Hourglass },
  ask: { tone: 'ask', icon: CircleHelp },
  modify: { tone: 'modify', icon: Pencil },
  unrecognized: { tone: 'failure', icon: TriangleAlert },
};

/** Allow has no colour: green would claim a safety that no trace proves. */
export function VerdictBadge({
  verdict,
  kind,
}: {
  readonly verdict: Verdict | null;
  readonly kind?: string | Quoted;
}): ReactNode {
  if (verdict === null && kind !== undefined && isUnaskedKind(kind)) return null;
  if (verdict === null || verdict === 'allow') {
    return <span className="shrink-0 whitespace-nowrap text-muted text-sm">{verdict ?? 'no verdict'}</span>;
  }
  return <Badge {...VERDICT_LOOKS[verdict]}>{verdict}</Badge>;
}
