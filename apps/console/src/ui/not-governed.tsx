import { isNotGoverned, type QueueItem } from '@acs/model';
import { plural } from '@acs/text';
import { NOT_GOVERNED } from '@acs/view';
import { ShieldQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from './badge.tsx';

interface NotGovernedProps {
  readonly session: Pick<QueueItem, 'streams' | 'family'>;
  /** Beside a finding, which needs the room. */
  readonly isBrief?: boolean;
}

/** Stands wherever "No findings" alone would pass for a clean bill. */
export function NotGoverned({ session, isBrief }: NotGovernedProps): ReactNode {
  const below = session.family?.notGoverned;
  const words = isNotGoverned(session)
    ? NOT_GOVERNED
    : below && `${plural(below, 'subagent')} ${NOT_GOVERNED.toLowerCase()}`;
  if (!words) return null;
  const [start, rest] = words.split(',');
  return (
    <Badge
      icon={ShieldQuestionMark}
      title={`${words}: there is a framework's trace, and no ACS record.`}
      className="text-text!"
    >
      <span>
        {start}
        <span className={isBrief ? 'sr-only' : undefined}>,{rest}</span>
      </span>
    </Badge>
  );
}
