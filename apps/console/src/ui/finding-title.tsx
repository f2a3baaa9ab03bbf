import { type Finding, isCustomCode } from '@acs/model';
import { SEVERITY_WORDS } from '@acs/view';
import { clsx } from 'clsx';
import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, SeverityBadge } from './badge.tsx';

type Titled = Pick<Finding, 'code' | 'title'>;

/** A team wrote a rule's title, so it is marked and cannot pass for one of the console's own findings. */
export function FindingName({ finding: { code, title } }: { readonly finding: Titled }): ReactNode {
  if (!isCustomCode(code)) return title;
  return (
    <>
      <span className="font-normal text-muted">Rule: </span>
      <bdi data-untrusted className="wrap-anywhere">
        {title}
      </bdi>
    </>
  );
}

export function MutedBadge({ severity }: Pick<Finding, 'severity'>): ReactNode {
  return (
    <Badge icon={BellOff} title={`${SEVERITY_WORDS[severity]} if it were not muted`}>
      Muted
    </Badge>
  );
}

interface FindingTitleProps {
  readonly finding: Titled & Pick<Finding, 'severity' | 'mute'>;
  readonly className?: string;
  readonly children?: ReactNode;
}

export function FindingTitle({ finding, className, children }: FindingTitleProps): ReactNode {
  const { severity, mute } = finding;
  return (
    <span className={clsx('flex items-start gap-2', mute && 'text-muted', className)}>
      <span className="flex h-[1lh] items-center">
        {mute ? <MutedBadge severity={severity} /> : <SeverityBadge severity={severity} />}
      </span>
      <span className="wrap-anywhere min-w-0 overflow-clip">
        <FindingName finding={finding} />
      </span>
      {children}
    </span>
  );
}
