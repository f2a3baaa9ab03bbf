import { isNotGoverned, mutedIn, type QueueItem } from '@acs/model';
import { csvCell, csvRows, csvText } from '@acs/pack';
import type { Store, Tenants } from '@acs/store';
import { formatTime, quotedText, sentenceText } from '@acs/text';
import { NOT_GOVERNED } from '@acs/view';
import { withTriage } from '../../engine/work/marks.ts';
import { printableJson } from '../../platform/json-text.ts';

const BATCH = 500;

const time = (nano: string | null): string => (nano === null ? '' : formatTime(nano, { precision: 'ns', zone: false }));

const COLUMNS: Readonly<Record<string, (item: QueueItem) => string | number>> = {
  session_id: ({ id }) => csvText(id),
  tenant: ({ tenant }) => csvText(tenant),
  severity: ({ severity }) => severity ?? '',
  worst_finding: ({ worstFinding }) => worstFinding?.code ?? '',
  description: ({ worstFinding }) => csvCell(sentenceText(worstFinding?.sentence ?? [])),
  findings: ({ findingCount }) => findingCount,
  agent: ({ agent }) => (agent?.name.omitted ? csvCell(quotedText(agent.name)) : csvText(agent?.name.value)),
  started_utc: ({ startTimeUnixNano }) => time(startTimeUnixNano),
  ended_utc: ({ endTimeUnixNano }) => time(endTimeUnixNano),
  steps: ({ stepCount }) => stepCount,
  failed_attempts_at_least: ({ failedAttempts }) => failedAttempts,
  analysis_error: ({ analysisError }) => csvText(analysisError),
  triage_status: ({ triage }) => triage?.status ?? '',
  triage_owner: ({ triage }) => csvText(triage?.owner),
  triage_classification: ({ triage }) => triage?.classification ?? '',
  triage_cases: ({ triage }) => triage?.cases.join(' ') ?? '',
  triage_flags: ({ triage }) => triage?.flags.join(' ') ?? '',
  path: ({ key }) => `/sessions/${key}`,
  governance: (item) => (isNotGoverned(item) ? csvCell(NOT_GOVERNED) : ''),
  muted_findings: mutedIn,
};

interface Format {
  readonly type: string;
  readonly head: string;
  readonly rows: (items: readonly QueueItem[]) => string;
}

export const EXPORT_FORMATS: Readonly<Record<'csv' | 'jsonl', Format>> = {
  csv: {
    type: 'text/csv; charset=utf-8',
    head: csvRows([Object.keys(COLUMNS)], { bom: true }),
    rows: (items) => csvRows(items.map((item) => Object.values(COLUMNS).map((column) => column(item)))),
  },
  jsonl: {
    type: 'application/jsonl',
    head: '',
    rows: (items) => items.map((item) => `${printableJson(JSON.stringify(item))}\n`).join(''),
  },
};

/** One row for each key, or an error: a file that ends early must not look whole. */
export async function* exportRows(
  store: Store,
  tenants: Tenants,
  keys: readonly string[],
  { head, rows }: Format,
): AsyncGenerator<string> {
  yield head;
  for (let at = 0; at < keys.length; at += BATCH) {
    const batch = keys.slice(at, at + BATCH);
    const items = new Map((await store.getSessions(tenants, batch)).map(({ item }) => [item.key, item]));
    if (items.size < batch.length) throw new Error('Sessions were removed while they were being exported.');
    yield rows(
      await withTriage(
        store,
        tenants,
        batch.flatMap((key) => items.get(key) ?? []),
      ),
    );
  }
}
