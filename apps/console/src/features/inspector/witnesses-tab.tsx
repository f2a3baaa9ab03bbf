import {
  formatCount,
  formatDuration,
  formatTime,
  millisBetween,
  type Statement,
  type StepDetail,
  type WitnessView,
} from '@acs/view';
import { EqualNot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StepAddress } from '#session/detail-queries.ts';
import { Badge } from '#ui/badge.tsx';
import { NotRecorded } from '#ui/text.tsx';
import { OptionalRow, Row, Rows, Value, Values } from './parts.tsx';
import { WitnessList } from './witness-list.tsx';

function agreement({ witnessCount, witnessesDiffer }: StepDetail): string {
  if (witnessCount === 1) return 'One record tells of this step, and nothing corroborates it.';
  return witnessesDiffer
    ? 'The witnesses differ on the marked points.'
    : 'No difference was found on the points compared.';
}

export function WitnessesTab({ at, step }: { readonly at: StepAddress; readonly step: StepDetail }): ReactNode {
  return (
    <>
      <p className="mb-3 text-muted text-sm">{agreement(step)} Each time is by that witness's own clock.</p>
      <WitnessList at={at}>{(witness) => <Witness witness={witness} alone={step.witnessCount === 1} />}</WitnessList>
    </>
  );
}

function partyBasis({ party, partyConfigured }: WitnessView): string {
  if (partyConfigured) return 'Set by the configuration';
  return party === 'unknown' ? 'The record does not say' : 'Only claimed by the record';
}

function StatementRow({ statement: { label, values, differs } }: { readonly statement: Statement }): ReactNode {
  return (
    <Row label={label}>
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
  );
}

/** Among several, each witness shows only what sets it apart until opened, so that all fit on the screen. */
function Witness({ witness, alone }: { readonly witness: WitnessView; readonly alone: boolean }): ReactNode {
  const { startTimeUnixNano: start, endTimeUnixNano: end } = witness;
  const statements = (leads: boolean): ReactNode =>
    witness.statements
      .filter((statement) => statement.leads === leads)
      .map((statement) => <StatementRow key={statement.label} statement={statement} />);
  return (
    <>
      <Rows>
        {statements(true)}
        <Row label="Party">{partyBasis(witness)}</Row>
      </Rows>
      <details open={alone} className="mt-1">
        <summary className="link w-fit list-none text-sm">Whole account and origin</summary>
        <Rows className="mt-2 text-sm tabular-nums">
          {statements(false)}
          <Row label="Service">
            <Value of={witness.service} />
          </Row>
          <Row label="Start">{start === null ? <NotRecorded /> : formatTime(start, { precision: 'ns' })}</Row>
          {start !== null && end !== null && <Row label="Lasted">{formatDuration(millisBetween(start, end))}</Row>}
          <OptionalRow label="Trace id" of={witness.traceId} field="trace" />
          <OptionalRow label="Span id" of={witness.spanId} />
          <OptionalRow label="Source" of={witness.source} />
          <OptionalRow label="File" of={witness.file} />
          {witness.line !== null && <Row label="Line">{formatCount(witness.line)}</Row>}
          <Row label="Received">{formatTime(BigInt(witness.receivedAt) * 1_000_000n)}</Row>
          <Row label="SHA-256">
            <span className="break-all font-mono text-xs">{witness.record}</span>
          </Row>
        </Rows>
      </details>
    </>
  );
}
