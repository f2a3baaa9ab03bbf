import { isListedField, type Quoted } from '@acs/model';
import { isQueryField, QUERY_FIELDS, type Span, type TimeRange, tokenize, writeTerm } from '@acs/query';
import { useFacets } from './queries.ts';

const VALUES_SHOWN = 12;

export interface Suggestion {
  /** Replaces the term at the caret. */
  readonly text: string;
  readonly label: string | Quoted;
  readonly hint?: string;
  /** Sessions in the time range that hold the value. */
  readonly count?: number;
}

interface Suggestions {
  readonly span: Span;
  readonly options: readonly Suggestion[];
  /** Values that match but are not offered. */
  readonly more: number;
}

/** Fields until the term at the caret has one, then that field's values. A `null` caret asks for nothing. */
export function useSuggestions(query: string, caret: number | null, { from, to }: TimeRange): Suggestions {
  const at = caret ?? -1;
  const token = tokenize(query).find(({ type, start, end }) => type === 'term' && start <= at && at <= end);
  const term = token?.type === 'term' ? token : undefined;
  const field = term?.field ?? null;
  const typed = term?.pattern[0] ?? '';
  const wanted = field !== null && isListedField(field) && term?.pattern.length === 1;
  const vocabulary = field !== null && isQueryField(field) ? QUERY_FIELDS[field].values : undefined;
  const { data, isPlaceholderData } = useFacets({
    from,
    to,
    fields: wanted ? [field] : [],
    containing: vocabulary ? undefined : typed,
    limit: vocabulary?.length ?? VALUES_SHOWN,
  });
  const facet = wanted ? data?.find((each) => each.field === field) : undefined;
  const fits = (value: string): boolean => value.toLowerCase().includes(typed.toLowerCase());
  const none = { span: term ?? { start: at, end: at }, options: [], more: 0 };

  if (caret === null || (term && term.pattern.length > 1)) return none;
  if (field === null) {
    const fields = Object.entries(QUERY_FIELDS).filter(([name]) => name.startsWith(typed.toLowerCase()));
    return { ...none, options: fields.map(([name, { hint }]) => ({ text: `${name}:`, label: `${name}:`, hint })) };
  }
  if (field === 'severity') {
    const values = ['critical', '>=high', '>=medium', '>=low', 'high', 'medium', 'low', 'none'].filter(fits);
    return { ...none, options: values.map((label) => ({ text: `severity:${label} `, label })) };
  }
  if (vocabulary) {
    const counts = new Map(facet?.values.map(({ value, count }) => [value.value, count]));
    const options = vocabulary
      .filter(fits)
      .map((label) => ({ text: `${field}:${label} `, label, count: counts.get(label) }));
    return { ...none, options };
  }
  if (!facet) return none;
  const options = facet.values
    .filter(({ value }) => !isPlaceholderData || fits(value.value))
    .sort((a, b) => Number(b.value.value.startsWith(typed)) - Number(a.value.value.startsWith(typed)))
    .map(({ value, count }) => ({ text: `${writeTerm(facet.field, value)} `, label: value, count }));
  return { ...none, options, more: isPlaceholderData ? 0 : facet.more };
}
