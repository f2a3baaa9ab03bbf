import type { Party } from '@acs/model';
import { writeValue } from '@acs/query';
import { formatBytes, formatDuration, type Slice } from '@acs/text';
import { type FailureView, POSTURE_WORDS } from '@acs/view';
import { Link } from '@tanstack/react-router';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { Pivot } from '#shared/pivot.tsx';
import { useSelection } from '#shared/selection.ts';
import { NotRecorded } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { each, Hidden, OptionalRow, Row, Rows, Section } from './parts.tsx';

const REPORTERS: Readonly<Record<Party, string>> = {
  guardian: 'the Guardian',
  agent: 'the agent',
  unknown: 'an unknown party',
};

const isTimed = ({ timeoutMs, elapsedMs, payloadBytes }: FailureView): boolean =>
  (timeoutMs ?? elapsedMs ?? payloadBytes) !== null;

export function Failures({ failures }: { readonly failures: Slice<FailureView> }): ReactNode {
  const { sessionKey } = useSelection();
  if (failures.total === 0) return null;
  const timed = failures.items.filter(isTimed);
  // Each party times its own wait; the longest shows how late the verdict was.
  const [longest] = timed.toSorted((a, b) => (b.elapsedMs ?? -1) - (a.elapsedMs ?? -1));
  return (
    <Section
      title={longest ? 'Failure and timing' : 'Failure'}
      note={longest && `timed by ${REPORTERS[longest.reportedBy]}`}
    >
      {longest && (
        <div className="mb-1">
          <Timing failure={longest} />
        </div>
      )}
      <ul className="space-y-1">
        {each(failures.items, (failure) => (
          <li>
            <p className="flex flex-wrap items-center gap-x-1.5">
              <Unplug aria-hidden size={13} className="text-failure" />
              {failure.class ? (
                <Pivot field="failure" value={failure.class}>
                  <Untrusted value={failure.class} className="text-failure" />
                </Pivot>
              ) : (
                <NotRecorded />
              )}
              <span className="text-muted text-sm">
                {POSTURE_WORDS[failure.posture]} · reported by {REPORTERS[failure.reportedBy]}
                {failure !== longest && failure.elapsedMs !== null && ` after ${formatDuration(failure.elapsedMs)}`}
              </span>
            </p>
            {(failure.detail ?? failure.errorCode) && (
              <Rows className="mt-0.5">
                <OptionalRow label="Detail" of={failure.detail} />
                <OptionalRow label="Error code" of={failure.errorCode} />
              </Rows>
            )}
          </li>
        ))}
      </ul>
      <Hidden list={failures} />
      <Link to="/health" search={{ q: `key:${writeValue(sessionKey)}` }} className="link mt-1 block w-fit text-sm">
        Guardian health in this session
      </Link>
    </Section>
  );
}

function Timing({ failure: { timeoutMs, elapsedMs, payloadBytes } }: { readonly failure: FailureView }): ReactNode {
  const payload = <Row label="Payload">{payloadBytes === null ? <NotRecorded /> : formatBytes(payloadBytes)}</Row>;
  if (timeoutMs === null || elapsedMs === null || timeoutMs <= 0 || elapsedMs < 0) {
    return (
      <Rows>
        <Row label="Elapsed">{elapsedMs === null ? <NotRecorded /> : formatDuration(elapsedMs)}</Row>
        <Row label="Timeout">{timeoutMs === null ? <NotRecorded /> : formatDuration(timeoutMs)}</Row>
        {payload}
      </Rows>
    );
  }
  const share = (ms: number): string => `${(ms / Math.max(timeoutMs, elapsedMs)) * 100}%`;
  const over = elapsedMs > timeoutMs;
  return (
    <>
      <div aria-hidden className="relative mt-2 flex h-2.5 rounded-sm bg-line">
        <div className="rounded-l-sm bg-edge" style={{ width: share(Math.min(elapsedMs, timeoutMs)) }} />
        {over && <div className="flex-1 rounded-r-sm bg-failure" />}
        <div className="absolute -inset-y-0.5 w-0.5 -translate-x-1/2 bg-text" style={{ left: share(timeoutMs) }} />
      </div>
      <p className="mt-1 mb-1 flex gap-2 text-muted text-sm tabular-nums">
        <span className="wrap-anywhere min-w-fit max-w-full text-right" style={{ flexBasis: share(timeoutMs) }}>
          timeout {formatDuration(timeoutMs)}
        </span>
        <span className={`wrap-anywhere min-w-fit flex-1 text-right ${over ? 'text-failure' : ''}`}>
          took {formatDuration(elapsedMs)}
        </span>
      </p>
      <Rows>{payload}</Rows>
    </>
  );
}
