import type { Step } from '@acs/model';

/** Most steps have nothing to say in most of their members. Leaving those out halves what is compressed and parsed. */
export type StoredStep = Pick<Step, 'id' | 'kind' | 'enforcement'> &
  Partial<Omit<Step, 'witnesses'>> & { readonly witnesses: readonly StoredWitness[] };

type Witness = Step['witnesses'][number];
/** The times are left out where they are the step's and nothing follows them. */
type StoredWitness = readonly [
  record: Witness['record'],
  format: Witness['format'],
  party: Witness['party'],
  start?: string | null,
  end?: string | null,
  framework?: Witness['framework'],
];

const NONE: readonly never[] = [];

const isBlank = (value: unknown): boolean =>
  value === null || value === false || (Array.isArray(value) && value.length === 0);

export function toStored(step: Step): StoredStep {
  const stored: Record<string, unknown> = {};
  for (const key in step) if (!isBlank(step[key as keyof Step])) stored[key] = step[key as keyof Step];
  stored.witnesses = step.witnesses.map(
    ({ record, format, party, startTimeUnixNano: start, endTimeUnixNano: end, framework }): StoredWitness => {
      if (framework !== undefined) return [record, format, party, start, end, framework];
      return start === step.startTimeUnixNano && end === step.endTimeUnixNano
        ? [record, format, party]
        : [record, format, party, start, end];
    },
  );
  return stored as StoredStep;
}

export function fromStored(stored: StoredStep): Step {
  const { startTimeUnixNano: start = null, endTimeUnixNano: end = null } = stored;
  const blank: Step = {
    id: stored.id,
    requestId: null,
    kind: stored.kind,
    tool: null,
    startTimeUnixNano: null,
    endTimeUnixNano: null,
    verdict: null,
    late: false,
    posture: null,
    execution: null,
    enforcement: stored.enforcement,
    denied: false,
    shadow: false,
    policies: NONE,
    reasonCodes: NONE,
    failures: NONE,
    provenance: NONE,
    facts: {},
    turn: null,
    witnesses: NONE,
    traceIds: NONE,
    disagreements: NONE,
    runtime: false,
    toolCallId: null,
    model: null,
  };
  const witnesses = stored.witnesses.map(
    ([record, format, party, startTimeUnixNano = start, endTimeUnixNano = end, framework]): Witness => ({
      record,
      format,
      party,
      startTimeUnixNano,
      endTimeUnixNano,
      ...(framework !== undefined && { framework }),
    }),
  );
  return Object.assign(blank, stored, { witnesses });
}
