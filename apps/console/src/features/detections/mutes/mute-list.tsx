import { isCustomCode, type ListedMute, ruleOfCode } from '@acs/model';
import { revealQuery } from '@acs/query';
import { plural } from '@acs/text';
import { formatMillis } from '@acs/view';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { BellOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useCan } from '#shared/me.ts';
import { Badge } from '#ui/badge.tsx';
import { Byline, Written } from '#ui/opinion.tsx';
import { TenantMark } from '#ui/session-cells.tsx';
import { Empty, Failed, Loading } from '#ui/states.tsx';
import { SectionHeading } from '#ui/text.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { mutesQuery } from '../mute-queries.ts';
import { EndMute } from './end-mute.tsx';

const ENDED_AT_ONCE = 20;

function Terms({ label, query }: { readonly label: string; readonly query?: string }): ReactNode {
  return (
    query !== undefined && (
      <p className="text-muted text-sm">
        {label}{' '}
        <span data-untrusted className="evidence wrap-anywhere whitespace-normal text-text">
          {revealQuery(query)}
        </span>
      </p>
    )
  );
}

function Row({ mute }: { readonly mute: ListedMute }): ReactNode {
  const mayMute = useCan('mute');
  const { id, code, tenant, step, session, reason, author, createdAt, endsAt, endedBy, findings, sessions } = mute;
  return (
    <li className="flex flex-wrap justify-between gap-x-6 gap-y-1 p-3">
      <div className="min-w-0 flex-1 basis-80 space-y-0.5">
        <p className="flex flex-wrap items-center gap-2">
          <span className="wrap-anywhere font-medium font-mono">{code}</span>
          {mute.coversCritical && <Badge tone="deny">Critical ones too</Badge>}
          {step === undefined && session === undefined && <Badge tone="ask">Everywhere</Badge>}
          <TenantMark session={mute} />
          {isCustomCode(code) && (
            <Link to="/rules/$tenant/$id" params={{ tenant, id: ruleOfCode(code) }} className="link text-sm">
              Open the rule
            </Link>
          )}
        </p>
        <Terms label="On steps that match" query={step} />
        <Terms label="In sessions that match" query={session} />
        <Written text={reason} />
        <Byline by={author} at={createdAt} />
      </div>
      <div className="space-y-0.5 text-right text-muted text-sm">
        {findings > 0 ? (
          <Link to="/" search={{ q: `mute:${id}` }} className="link text-base">
            {plural(findings, 'finding')} in {plural(sessions, 'session')}
          </Link>
        ) : (
          mute.isInForce && <p className="text-base">Covers nothing stored</p>
        )}
        <p className="tabular-nums">
          {mute.isInForce ? 'Until' : 'Ended'} {formatMillis(endsAt)}
          {endedBy && (
            <>
              {' '}
              by <Untrusted value={endedBy.name} />
            </>
          )}
        </p>
        {mute.isInForce && mayMute && <EndMute id={id} />}
      </div>
    </li>
  );
}

function Rows({ label, mutes }: { readonly label: string; readonly mutes: readonly ListedMute[] }): ReactNode {
  return (
    <ul aria-label={label} className="divide-y rounded-lg border bg-panel">
      {mutes.map((mute) => (
        <Row key={mute.id} mute={mute} />
      ))}
    </ul>
  );
}

export function MuteList(): ReactNode {
  const { data, error, refetch } = useQuery(mutesQuery);
  const [shown, setShown] = useState(ENDED_AT_ONCE);
  if (!data) return error ? <Failed what="the mutes" error={error} onRetry={refetch} /> : <Loading what="the mutes" />;
  const inForce = data.filter(({ isInForce }) => isInForce);
  const ended = data.filter(({ isInForce }) => !isInForce).sort((a, b) => b.endsAt - a.endsAt);
  return (
    <div className="space-y-3">
      {inForce.length > 0 ? (
        <Rows label="Mutes in force" mutes={inForce} />
      ) : (
        <Empty icon={BellOff} title="No mute is in force">
          To quieten a finding that is known to be harmless, open its session and choose Mute beside it.
        </Empty>
      )}
      {ended.length > 0 && (
        <>
          <SectionHeading>Ended</SectionHeading>
          <Rows label="Ended mutes" mutes={ended.slice(0, shown)} />
        </>
      )}
      {ended.length > shown && (
        <button type="button" className="link" onClick={() => setShown(shown + ENDED_AT_ONCE)}>
          Show earlier ones
        </button>
      )}
    </div>
  );
}
