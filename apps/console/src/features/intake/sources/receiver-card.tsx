import { DEFAULT_TENANT } from '@acs/model';
import { plural } from '@acs/text';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { CARD, Counts, FIGURES, Figure, SkippedReasons, Snippet } from './parts.tsx';
import type { Receiver, Silence } from './queries.ts';
import { SilenceNote, SilentBadge } from './silence-note.tsx';
import { timeText } from './words.ts';

/** Both take the token from the sender's own environment. The page never knows one. */
function exporterSettings({ publicUrl, tokensNeeded }: Receiver): { sdk: string; collector: string } {
  const endpoint = (publicUrl ?? location.origin).replace(/\/$/, '');
  const sdk = [
    `export OTEL_EXPORTER_OTLP_ENDPOINT=${endpoint}`,
    'export OTEL_EXPORTER_OTLP_PROTOCOL=http/protobuf',
    ...(tokensNeeded ? ['export OTEL_EXPORTER_OTLP_HEADERS="Authorization=Bearer%20$ACS_INGEST_TOKEN"'] : []),
  ];
  const collector = [
    'exporters:',
    '  otlphttp/acs:',
    `    endpoint: ${endpoint}`,
    ...(tokensNeeded ? ['    headers:', `      Authorization: Bearer \${env:ACS_INGEST_TOKEN}`] : []),
    'service:',
    '  pipelines:',
    '    traces/acs:',
    '      receivers: [otlp]',
    '      exporters: [otlphttp/acs]',
    '    logs/acs:',
    '      receivers: [otlp]',
    '      exporters: [otlphttp/acs]',
  ];
  return { sdk: sdk.join('\n'), collector: collector.join('\n') };
}

function Refusals({ of, why = '' }: { readonly of: Receiver['strangers']; readonly why?: string }): ReactNode {
  if (of.lastError === null) return null;
  return (
    <p className="flex items-start gap-2">
      <CircleAlert aria-hidden size={14} className="mt-[3px] shrink-0 text-deny" />
      <span>
        {of.refused > 0 && <span className="font-medium">{`${plural(of.refused, 'request')} refused${why}. `}</span>}
        Last error, at {timeText(of.lastError.at)}: {of.lastError.message}
      </span>
    </p>
  );
}

interface ReceiverProps {
  readonly receiver: Receiver;
  readonly silenceOf: (token: string) => Silence | undefined;
}

export function ReceiverCard({ receiver, silenceOf }: ReceiverProps): ReactNode {
  const { senders, strangers, grpcPort } = receiver;
  const { sdk, collector } = exporterSettings(receiver);
  const about = [
    `HTTP on the console's port${grpcPort === null ? '' : `, gRPC on port ${grpcPort}`}`,
    `up to ${receiver.maxRequestBytes / 2 ** 20} MiB a request`,
    receiver.tokensNeeded ? 'needs an ingest token' : 'needs no token',
    `${senders.length > 0 ? 'counts are' : 'nothing received'} since ${timeText(receiver.since)}`,
  ];
  return (
    <section aria-label="OTLP receiver" className={CARD}>
      <div className="px-4 py-3">
        <h2 className="font-semibold">OTLP receiver</h2>
        <p className="text-muted text-sm tabular-nums">{about.join(' · ')}</p>
      </div>
      {senders.map((sender) => (
        <div key={sender.name} className="flex flex-col gap-2 px-4 py-3">
          <div className="flex items-center gap-2">
            <h3 className="font-medium">
              {sender.name}
              <span className="font-normal text-muted text-sm">
                {sender.tenant !== DEFAULT_TENANT && ` · tenant ${sender.tenant}`}
                {sender.party && ` · party ${sender.party}`}
              </span>
            </h3>
            <SilentBadge silence={silenceOf(sender.name)} />
          </div>
          <dl className={FIGURES}>
            <Figure title="Last received, UTC">
              {sender.lastReceiptAt === null ? 'never' : timeText(sender.lastReceiptAt, false)}
            </Figure>
            <Counts of={sender} />
          </dl>
          <SilenceNote silence={silenceOf(sender.name)} />
          <SkippedReasons reasons={sender.skippedReasons} />
          <Refusals of={sender} />
        </div>
      ))}
      {strangers.lastError && (
        <div className="px-4 py-3">
          <Refusals of={strangers} why=" for lack of a valid token" />
        </div>
      )}
      <div className="grid gap-3 p-4 lg:grid-cols-2">
        <p className="text-muted lg:col-span-2">
          Turn on your agent framework's OpenTelemetry tracing, and start the agent with these settings. No Guardian is
          needed to begin. With one, send its spans here too, and a tool that skipped it becomes a finding.
        </p>
        <Snippet title="Settings for an OpenTelemetry SDK" text={sdk} />
        <Snippet title="Settings for the collector" text={collector} />
      </div>
    </section>
  );
}
