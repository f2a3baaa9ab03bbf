import {
  type Account,
  type Evidence,
  PARTIES,
  type Quoted,
  quote,
  type Session,
  STEP_FACTS,
  type Step,
  type WitnessRef,
} from '@acs/model';
import { quoteOrNull, type Slice, slice } from './bounds.ts';
import { FACT_LABELS } from './fact-labels.ts';
import { indexOf } from './session-index.ts';

/** What one witness says on one point. No values means that it is silent; a `null` keeps a policy's place. */
export interface Statement {
  readonly label: string;
  readonly values: Slice<Quoted | null>;
  /** Whether the step's witnesses differ on this point. */
  readonly differs: boolean;
  /** Whether it is worth seeing at a glance: a difference, the verdict or a failure. */
  readonly leads: boolean;
}

export interface WitnessView extends WitnessRef {
  readonly partyConfigured: boolean;
  readonly service: Quoted | null;
  readonly traceId: Quoted | null;
  readonly spanId: Quoted | null;
  /** Differences first. */
  readonly statements: readonly Statement[];
  readonly source: Quoted;
  readonly file: Quoted | null;
  readonly line: number | null;
  readonly receivedAt: number;
}

/** The records behind the verdict come first, so that no flood of others can push a deny off the first page. */
export function orderedWitnesses(session: Session, step: Step): WitnessRef[] {
  const findings = indexOf(session).findings.get(step.id) ?? [];
  const cited = new Set(findings.find((finding) => finding.code === 'policy_verdict')?.records);
  const rank = ({ party, record }: WitnessRef): number =>
    PARTIES.indexOf(party) + (cited.has(record) ? 0 : PARTIES.length);
  return step.witnesses.toSorted((a, b) => rank(a) - rank(b));
}

type Point = readonly [
  field: string,
  label: string,
  read: (account: Account) => readonly (string | null | undefined)[],
];

/** Each field is named as in `Step.disagreements`. */
const POINTS: readonly Point[] = [
  ['verdict', 'Verdict', ({ decisions }) => decisions.map((decision) => decision.written)],
  ['kind', 'Kind', ({ kind }) => [kind]],
  ['tool', 'Tool', ({ tool }) => [tool]],
  ['failure', 'Failure', ({ failures }) => failures.map((failure) => failure.class)],
  ['posture', 'Posture', ({ failures }) => failures.map((failure) => failure.posture)],
  ['policies', 'Policies', ({ decisions }) => decisions.flatMap(({ policies }) => policies.map(({ id }) => id))],
  ['policies', 'Versions', ({ decisions }) => decisions.flatMap(({ policies }) => policies.map((p) => p.version))],
  ['policies', 'Rules', ({ decisions }) => decisions.flatMap(({ policies }) => policies.map(({ ruleId }) => ruleId))],
  ['chainHash', 'Chain hash', ({ decisions }) => decisions.map((decision) => decision.chainHash)],
  ...STEP_FACTS.map((name): Point => [name, FACT_LABELS[name], ({ facts }) => [facts[name]]]),
];

const VALUES_PER_POINT = { offset: 0, limit: 5 };

export function witnessView(step: Step, account: Account, evidence: Evidence): WitnessView {
  const statements = POINTS.flatMap(([field, label, read]): Statement[] => {
    const said = read(account);
    const values = said.some((value) => typeof value === 'string') ? said : [];
    const differs = step.disagreements.includes(field);
    const leads = differs || field === 'verdict' || field === 'failure';
    // Silence on the verdict is itself worth seeing.
    if (values.length === 0 && !differs && field !== 'verdict') return [];
    return [{ label, values: slice(values, quoteOrNull, VALUES_PER_POINT), differs, leads }];
  });
  return {
    record: account.record,
    format: account.format,
    party: account.party,
    partyConfigured: account.partyConfigured,
    startTimeUnixNano: account.startTimeUnixNano,
    endTimeUnixNano: account.endTimeUnixNano,
    service: quoteOrNull(account.service),
    traceId: quoteOrNull(account.traceId),
    spanId: quoteOrNull(account.spanId),
    statements: statements.sort((a, b) => Number(b.differs) - Number(a.differs)),
    source: quote(evidence.source),
    file: quoteOrNull(evidence.file),
    line: evidence.line,
    receivedAt: evidence.receivedAt,
  };
}
