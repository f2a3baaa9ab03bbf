import { formatCount, formatDuration, formatTime, millisBetween, type StepDetail, type WitnessView } from '@acs/view';
import { EqualNot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StepAddress } from '#session/detail-queries.ts';
import { Badge } from '#ui/badge.tsx';
import { NotRecorded } from '#ui/text.tsx';
import { OptionalRow, Row, Rows, Value, Values } from './parts.tsx';
import { WitnessList } from './witness-list.tsx';

function agreement({ witnessCount, witnessesDiffer }: StepDetail): string {
  if (witnessCount === 1) return 'One record tells of this step, and nothing corroborates it.';
  return witnessesDiffer ? 'The witnesses differ on the marked points.' : 'No witness contradicts another.';
}

export function WitnessesTab({ at, step }: { readonly at: StepAddress; readonly step: StepDetail }): ReactNode {
  return (
    <>
      <p className="mb-3 text-muted text-sm">{agreement(step)} Each time is by that witness's own clock.</p>
      <WitnessList at={at}>{(witness) => <Witness witness={witness} />}</WitnessList>
    </>
  );
}

function partyBasis({ party, partyConfigured }: WitnessView): string {
  if (partyConfigured) return 'Set by the configuration';
  return party === 'unknown' ? 'The record does not say' : 'Claimed by the record, not verified';
}

function Witness({ witness }: { readonly witness: WitnessView }): ReactNode {
  const { startTimeUnixNano: start, endTimeUnixNano: end } = witness;
  return (
    <>
      <Rows>
        {witness.statements.map(({ label, values, differs }) => (
          <Row key={label} label={label}>
            <div className="flex items-start justify-between gap-2">
              <div className="min-w-0">
                <Values list={values} />
              </div>
              {differs && (
                <Badge tone="failure" icon={EqualNot}>
                  differs
                </Badge>
              )}
            </div>
          </Row>
        ))}
      </Rows>
      <Rows className="mt-3 text-sm tabular-nums">
        <Row label="Party">{partyBasis(witness)}</Row>
        <Row label="Service">
          <Value of={witness.service} />
        </Row>
        <Row label="Start">{start === null ? <NotRecorded /> : formatTime(start, { precision: 'ns' })}</Row>
        {start !== null && end !== null && <Row label="Lasted">{formatDuration(millisBetween(start, end))}</Row>}
        <OptionalRow label="Trace id" of={witness.traceId} />
        <OptionalRow label="Span id" of={witness.spanId} />
        <OptionalRow label="Source" of={witness.source} />
        <OptionalRow label="File" of={witness.file} />
        {witness.line !== null && <Row label="Line">{formatCount(witness.line)}</Row>}
        <Row label="Received">{formatTime(BigInt(witness.receivedAt) * 1_000_000n)}</Row>
        <Row label="SHA-256">
          <span className="break-all font-mono text-xs">{witness.record}</span>
        </Row>
      </Rows>
    </>
  );
}
