import { type Finding, quote, type Session, type Step } from '@acs/model';
import { formatTime, quotedText } from '@acs/text';
import { csvCell, csvRows, csvText } from './csv.ts';

interface Row {
  readonly number: number;
  readonly session: Session;
  readonly step: Step;
  readonly findings: readonly Finding[];
}

/** A spreadsheet holds 32,767 characters in a cell. steps.jsonl has every value whole. */
const CELL_CHARACTERS = 2000;

function text(value: string | null | undefined): string {
  const cut = quote(value ?? '', CELL_CHARACTERS);
  return cut.omitted ? csvCell(quotedText(cut)) : csvText(cut.value);
}

const list = (values: readonly (string | null)[]): string => text([...new Set(values)].filter(Boolean).join(' | '));

const COLUMNS: Readonly<Record<string, (row: Row) => string | number>> = {
  session: ({ number }) => number,
  session_id: ({ session }) => text(session.id),
  request_id: ({ step }) => text(step.requestId),
  started_utc: ({ step: { startTimeUnixNano: start } }) =>
    start === null ? '' : formatTime(start, { precision: 'ns', zone: false }),
  kind: ({ step }) => text(step.kind),
  tool: ({ step }) => text(step.tool),
  verdict: ({ step }) => step.verdict ?? '',
  late: ({ step }) => String(step.late),
  enforcement: ({ step }) => step.enforcement,
  execution: ({ step }) => step.execution ?? '',
  guardian: ({ step }) => step.runtimeFacts?.guard ?? '',
  posture: ({ step }) => step.posture ?? '',
  policies: ({ step }) =>
    list(step.policies.map(({ id, version, ruleId }) => [id, version, ruleId].filter(Boolean).join(' / '))),
  reason_codes: ({ step }) => list(step.reasonCodes),
  failures: ({ step }) => list(step.failures.map((failure) => failure.class ?? 'unstated')),
  witnessed_by: ({ step }) =>
    list(step.witnesses.map(({ party, framework }) => (framework === undefined ? party : 'framework'))),
  findings: ({ findings }) => list(findings.map(({ code }) => code)),
  muted_findings: ({ findings }) => list(findings.flatMap(({ code, mute }) => (mute ? code : []))),
  step_id: ({ step }) => step.id,
  records: ({ step }) => list(step.witnesses.map(({ record }) => record)),
};

export const DECISIONS_HEAD = csvRows([Object.keys(COLUMNS)], { bom: true });

/** A tool call that no verdict covers is a row too: its absence is what an auditor looks for. */
export const isDecision = ({ verdict, failures, kind }: Step): boolean =>
  verdict !== null || failures.length > 0 || kind === 'toolCallRequest';

export function findingsByStep({ findings }: Session): Map<string | null, Finding[]> {
  const groups = new Map<string | null, Finding[]>();
  for (const finding of findings) groups.set(finding.stepId, [...(groups.get(finding.stepId) ?? []), finding]);
  return groups;
}

export function* decisionRows(number: number, session: Session): Generator<string> {
  const findings = findingsByStep(session);
  for (const step of session.steps.filter(isDecision)) {
    const row = { number, session, step, findings: findings.get(step.id) ?? [] };
    yield csvRows([Object.values(COLUMNS).map((column) => column(row))]);
  }
}
