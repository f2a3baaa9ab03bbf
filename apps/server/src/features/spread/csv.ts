import type { Quoted } from '@acs/model';
import { csvCell, csvRows, csvText } from '@acs/pack';
import { escapeText, quotedText, sentenceText } from '@acs/text';
import type { Action, Item } from './schemas.ts';
import type { Exposed } from './spread.ts';

const BATCH = 200;

const cut = (text: Quoted | null): string => (text?.omitted ? csvCell(quotedText(text)) : csvText(text?.value));
const time = (ms: number | null | undefined): string => new Date(ms ?? Number.NaN).toJSON() ?? '';
const actionText = ({ kind, name, verdict, denied, count }: Action): string =>
  `${escapeText(kind)}${name ? ` ${quotedText(name)}` : ''} (${verdict ?? 'no verdict'}${denied && verdict !== 'deny' ? ', denied' : ''}) x${count}`;

function actionsText({ actions, actionCount }: Item): string {
  const more = actions.reduce((rest, { count }) => rest - count, actionCount);
  return [...actions.map(actionText), ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
}

const COLUMNS: Readonly<Record<string, (item: Item) => string | number>> = {
  hop: ({ hop }) => hop,
  session_id: ({ id, idOmitted }) => cut({ value: id, omitted: idOmitted }),
  tenant: ({ tenant }) => csvText(tenant),
  agent: ({ agent }) => cut(agent),
  route: ({ route }) => route,
  store: ({ store }) => cut(store),
  from_session_id: ({ from }) => cut(from && { value: from.id, omitted: from.idOmitted }),
  exposed_utc: ({ exposedAt }) => time(exposedAt),
  exposed_earlier_utc: ({ earlier }) => time(earlier?.exposedAt),
  uncertain: ({ uncertain }) => String(uncertain),
  denied_on_route: ({ route, step, from }) => String(!!from?.step.denied || (route !== 'subagent' && !!step?.denied)),
  action_count: ({ actionCount }) => actionCount,
  actions: (item) => csvCell(actionsText(item)),
  severity: ({ severity }) => severity ?? '',
  worst_finding: ({ worstFinding }) => worstFinding?.code ?? '',
  description: ({ worstFinding }) => csvCell(sentenceText(worstFinding?.sentence ?? [])),
  analysis_error: ({ analysisError }) => csvText(analysisError),
  path: ({ key, step }) => `/sessions/${key}${step?.stepId ? `?step=${step.stepId}` : ''}`,
};

/** One row for each session, or an error: a file that ends early must not look whole. */
export async function* spreadCsv(
  list: readonly Exposed[],
  itemsOf: (rows: readonly Exposed[]) => Promise<Item[]>,
): AsyncGenerator<string> {
  yield csvRows([Object.keys(COLUMNS)], { bom: true });
  for (let at = 0; at < list.length; at += BATCH) {
    const batch = list.slice(at, at + BATCH);
    const items = await itemsOf(batch);
    if (items.length < batch.length) throw new Error('Sessions were removed while they were being exported.');
    yield csvRows(items.map((item) => Object.values(COLUMNS).map((column) => column(item))));
  }
}
