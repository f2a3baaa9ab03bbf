import {
  type Account,
  type Evidence,
  PARTIES,
  type PolicyReference,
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

/** What one witness says on one point. A `null` keeps a policy's place. */
interface Statement {
  readonly label: string;
  readonly values: Slice<Quoted | null>;
}

export interface WitnessView extends WitnessRef {
  readonly partyConfigured: boolean;
  readonly service: Quoted | null;
  readonly traceId: Quoted | null;
  readonly spanId: Quoted | null;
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

interface Point {
  readonly field: string;
  readonly label: string;
  readonly read: (account: Account) => readonly (string | null | undefined)[];
  /** Whether the analysis rules on it, under the name `field` in `Step.disagreements`. */
  readonly ruled: boolean;
}

const ruled = (field: string, label: string, read: Point['read']): Point => ({ field, label, read, ruled: true });
const plain = (label: string, read: Point['read']): Point => ({ field: label, label, read, ruled: false });
const policiesOf = ({ decisions }: Account): PolicyReference[] => decisions.flatMap(({ policies }) => policies);

/** What witnesses are compared on. */
export const POINTS: readonly Point[] = [
  ruled('verdict', 'Verdict', ({ decisions }) => decisions.map(({ written }) => written)),
  ruled('kind', 'Kind', ({ kind }) => [kind]),
  ruled('tool', 'Tool', ({ tool }) => [tool]),
  plain('Failure', ({ failures }) => failures.map((failure) => failure.class)),
  ruled('posture', 'Posture', ({ failures }) => failures.map(({ posture }) => posture)),
  ruled('policies', 'Policies', (account) => policiesOf(account).map(({ id }) => id)),
  ruled('policies', 'Versions', (account) => policiesOf(account).map(({ version }) => version)),
  ruled('policies', 'Rules', (account) => policiesOf(account).map(({ ruleId }) => ruleId)),
  plain('Reason codes', ({ decisions }) => decisions.flatMap(({ reasonCodes }) => reasonCodes)),
  ruled('chainHash', 'Chain hash', ({ decisions }) => decisions.map(({ chainHash }) => chainHash)),
  plain('Inputs', ({ provenance }) => provenance.map(({ sourceId }) => sourceId)),
  ...STEP_FACTS.map((name) => ruled(name, FACT_LABELS[name], ({ facts }) => [facts[name]])),
];

const VALUES_PER_POINT = { offset: 0, limit: 5 };

export function witnessView(account: Account, evidence: Evidence): WitnessView {
  const statements = POINTS.flatMap(({ label, read }): Statement[] => {
    const said = read(account);
    const speaks = said.some((value) => typeof value === 'string');
    return speaks ? [{ label, values: slice(said, quoteOrNull, VALUES_PER_POINT) }] : [];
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
    statements,
    source: quote(evidence.source),
    file: quoteOrNull(evidence.file),
    line: evidence.line,
    receivedAt: evidence.receivedAt,
  };
}
