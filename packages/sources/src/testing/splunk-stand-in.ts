import type { Handler } from './serve.ts';

export interface Indexed {
  readonly raw: string;
  /** Unix seconds. */
  readonly indexedAt: number;
}

const TERM = '"[^"\\\\`$|]+"';
const ALL = `(?:${TERM}|\\(${TERM}(?: ${TERM})+\\))`;
const SEARCH = new RegExp(
  `^search index="(\\w+)" \\((${ALL}(?: OR ${ALL})*)\\)((?: ${TERM})*) \\| head (\\d+) \\| fields _raw _indextime$`,
);

/** A term matches whole words of the raw text, in either case, unless a wildcard opens it. */
function matcher(term: string): RegExp {
  const pattern = term.slice(1, -1).replaceAll('.', '\\.').replaceAll('*', '[a-z0-9]*');
  return new RegExp(`(?<![a-z0-9])${pattern}(?![a-z0-9])`, 'i');
}

/** Splunk's export endpoint, over one index named `soc`. */
export function splunkStandIn(events: readonly Indexed[], path = '/services/search/v2/jobs/export'): Handler {
  return (asked) => {
    if (asked.path !== path || asked.method !== 'POST')
      return [404, { messages: [{ type: 'ERROR', text: 'Not Found' }] }];
    const form = new URLSearchParams(asked.body);
    if (form.get('output_mode') !== 'json') return [200, '<?xml version="1.0"?><results/>'];
    const [, index, choices, terms, head] = SEARCH.exec(form.get('search') ?? '') ?? [];
    if (!index) return [400, { messages: [{ type: 'FATAL', text: 'Error in search' }] }];
    const groups = choices.split(' OR ').map((choice) => ((choice + terms).match(/"[^"]+"/g) ?? []).map(matcher));
    const rows = events
      .filter(({ indexedAt }) => indexedAt >= Number(form.get('index_earliest')))
      .filter(({ indexedAt }) => indexedAt < Number(form.get('index_latest')))
      .filter(
        ({ raw }) => Number(/"(?:time|occurred_at)":(\d+)/.exec(raw)?.[1]) / 1000 >= Number(form.get('earliest_time')),
      )
      .filter(({ raw }) => index === 'soc' && groups.some((all) => all.every((term) => term.test(raw))))
      .slice(0, Number(head))
      .map(({ raw, indexedAt }) => ({ _raw: raw.slice(0, 10_000), _indextime: String(indexedAt) }));
    const set = (results: object[], preview: boolean) =>
      results.map((result, offset) => ({
        preview,
        offset,
        lastrow: offset === results.length - 1 || undefined,
        result,
      }));
    const lines =
      rows.length > 0 ? [...set(rows.slice(0, 2), true), ...set(rows, false)] : [{ preview: false, lastrow: true }];
    return [200, lines.map((line) => `${JSON.stringify(line)}\n`).join('')];
  };
}
