import { hash } from 'node:crypto';
import { ID_FIELDS, isOneOf, type SearchedStep, type SearchField, type StepFilter, type Term } from '@acs/model';
import { NO_SPAN } from '../spans.ts';

/** `afterMs` counts from the timed step before it. `places` are those of its terms, which leave out its ids. */
type Row = readonly [afterMs: number | null, severity: number, places: readonly number[], ids: string, restNs?: number];

interface Table {
  readonly terms: readonly (readonly [SearchField, string])[];
  readonly steps: readonly Row[];
}

/** Of a session with no timed step. */
export const [NO_FIRST, NO_LAST] = NO_SPAN;
/** Over 100,000 years, and near enough for the difference of two times to be exact. */
const FARTHEST_MS = 2 ** 52 - 1;

/** Whole ids would be most of the table, so 54 bits of a digest stand for each. */
const ID_LENGTH = 9;
const isId = ({ field }: Term): boolean => isOneOf(ID_FIELDS, field);
const shortId = ({ field, value }: Term): string =>
  hash('sha256', field + JSON.stringify(value), 'base64url').slice(0, ID_LENGTH);

/** A session's steps as they are stored, with the earliest and the latest of their starts. */
export function stepTable(steps: readonly SearchedStep[]): { first: number; last: number; table: Table } {
  const terms: [SearchField, string][] = [];
  const written = new Map<Term, number | string>();
  let [first, last, before] = [NO_FIRST, NO_LAST, 0];
  const rows = steps.map((step): Row => {
    const places: number[] = [];
    let ids = '';
    for (const term of step.terms) {
      let short = written.get(term);
      if (short === undefined) {
        short = isId(term) ? shortId(term) : terms.push([term.field, term.value]) - 1;
        written.set(term, short);
      }
      if (typeof short === 'string') ids += short;
      else places.push(short);
    }
    if (step.startMs === null) return [null, step.severity, places, ids];
    const ms = Math.max(-FARTHEST_MS, Math.min(step.startMs, FARTHEST_MS));
    const afterMs = ms - before;
    [first, last, before] = [Math.min(first, ms), Math.max(last, ms), ms];
    return step.restNs ? [afterMs, step.severity, places, ids, step.restNs] : [afterMs, step.severity, places, ids];
  });
  return { first, last, table: { terms, steps: rows } };
}

/** A digest tells the fields of ids apart, so one holds them all. Ask only filters made `forTable` of these steps. */
export function stepsIn(json: string): SearchedStep[] {
  const table: Table = JSON.parse(json);
  const known = table.terms.map(([field, value]): Term => ({ field, value }));
  let ms = 0;
  return table.steps.map(([afterMs, severity, places, ids, restNs]) => {
    const terms = places.map((place) => known[place] as Term);
    for (let at = 0; at < ids.length; at += ID_LENGTH)
      terms.push({ field: 'request', value: ids.slice(at, at + ID_LENGTH) });
    ms += afterMs ?? 0;
    return { startMs: afterMs === null ? null : ms, restNs, severity, terms };
  });
}

export function forTable(filter: StepFilter): StepFilter {
  if (filter.op === 'not') return { op: 'not', of: forTable(filter.of) };
  if ('of' in filter) return { op: filter.op, of: filter.of.map(forTable) };
  return filter.op === 'term' && isId(filter) ? { op: 'term', field: 'request', value: shortId(filter) } : filter;
}
