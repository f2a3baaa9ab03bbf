import type { QueueItem } from '@acs/model';
import type { Store, Tenants } from '@acs/store';
import { escapeText, formatTime, quotedText, sentenceText } from '@acs/view';
import { stringify } from 'csv-stringify/sync';
import { printableJson } from '../report/json-text.ts';

const BATCH = 500;

/** The library guards a cell's first character. A formula may also follow a space, or a `;` where that separates. */
const BEFORE_FORMULA = /^\s(?=\s*[=+\-@])|;(?=[\s"]*[=+\-@])/g;

const cell = (text: string): string =>
  text.replace(BEFORE_FORMULA, (each) => `\\u{${each.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}}`);
const traced = (text: string | null | undefined): string => cell(escapeText(text ?? ''));
const time = (nano: string | null): string => (nano === null ? '' : formatTime(nano, { precision: 'ns', zone: false }));

const COLUMNS: Readonly<Record<string, (item: QueueItem) => string | number>> = {
  session_id: ({ id }) => traced(id),
  tenant: ({ tenant }) => traced(tenant),
  severity: ({ severity }) => severity ?? '',
  worst_finding: ({ worstFinding }) => worstFinding?.code ?? '',
  description: ({ worstFinding }) => cell(sentenceText(worstFinding?.sentence ?? [])),
  findings: ({ findingCount }) => findingCount,
  agent: ({ agent }) => (agent?.name.omitted ? cell(quotedText(agent.name)) : traced(agent?.name.value)),
  started_utc: ({ startTimeUnixNano }) => time(startTimeUnixNano),
  ended_utc: ({ endTimeUnixNano }) => time(endTimeUnixNano),
  steps: ({ stepCount }) => stepCount,
  failed_attempts_at_least: ({ failedAttempts }) => failedAttempts,
  analysis_error: ({ analysisError }) => traced(analysisError),
  path: ({ key }) => `/sessions/${key}`,
};

const CSV = { escape_formulas: true, quoted_string: true, record_delimiter: 'windows' } as const;

interface Format {
  readonly type: string;
  readonly head: string;
  readonly rows: (items: readonly QueueItem[]) => string;
}

export const EXPORT_FORMATS: Readonly<Record<'csv' | 'jsonl', Format>> = {
  csv: {
    type: 'text/csv; charset=utf-8',
    head: stringify([Object.keys(COLUMNS)], { ...CSV, bom: true }),
    rows: (items) =>
      stringify(
        items.map((item) => Object.values(COLUMNS).map((column) => column(item))),
        CSV,
      ),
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
    yield rows(batch.flatMap((key) => items.get(key) ?? []));
  }
}
