import { isListedField, type Quoted } from '@acs/model';
import { isOfStep, isQueryField, QUERY_FIELDS, type Span, type Token, tokenize, writeTerm } from '@acs/query';
import { useFacets } from './facets.ts';
import type { QueueSearch } from './queue-search.ts';

const VALUES_SHOWN = 12;
const SEVERITIES = ['critical', '>=high', '>=medium', '>=low', 'high', 'medium', 'low', 'none'];

export interface Suggestion {
  /** Replaces the name or the value at the caret. */
  readonly text: string;
  /** Goes after the caret. */
  readonly closing?: string;
  readonly label: string | Quoted;
  readonly hint?: string;
  /** Sessions in the time range that hold the value. */
  readonly count?: number;
}

/** What a query is about. */
export interface QueryContext {
  /** The sessions whose values are offered. */
  readonly among: QueueSearch;
  /** The whole query stands as if inside a `step:( … )`. */
  readonly ofStep?: boolean;
  /** Whether a field, or this value of it, may be used. */
  readonly allows?: (field: string, value?: string) => boolean;
}

interface Suggestions {
  readonly span: Span;
  readonly options: readonly Suggestion[];
  /** Values that match but are not offered. */
  readonly more: number;
  /** The caret is inside a `step:( … )`. */
  readonly inStep: boolean;
}

const GROUP: Suggestion = {
  text: 'step:(',
  closing: ')',
  label: 'step:( )',
  hint: 'One step meets all that is inside',
};

function isInStep(before: readonly Token[]): boolean {
  const open: Token['type'][] = [];
  for (const { type } of before) {
    if (type === ')') open.pop();
    else if (type === '(' || type === 'step') open.push(type);
  }
  return open.includes('step');
}

function fieldsFrom(typed: string, inStep: boolean, offers: (field: string) => boolean): Suggestion[] {
  const fields = Object.entries(QUERY_FIELDS)
    .filter(([name]) => offers(name))
    .map(([name, { hint }]): Suggestion => ({ text: `${name}:`, label: `${name}:`, hint }));
  return (inStep ? fields : fields.toSpliced(2, 0, GROUP)).filter(({ text }) => text.startsWith(typed.toLowerCase()));
}

/** Fields until the term at the caret has one, then that field's values. A `null` caret asks for nothing. */
export function useSuggestions(query: string, caret: number | null, context: QueryContext): Suggestions {
  const { among, ofStep, allows = () => true } = context;
  const at = caret ?? -1;
  const isAtCaret = ({ start, end }: Span): boolean => start <= at && at <= end;
  const tokens = tokenize(query);
  const inStep = ofStep || isInStep(tokens.filter(({ end }) => end <= at));
  const offers = (field: string, value?: string): boolean =>
    allows(field, value) && (!inStep || isOfStep(field, value));
  const term = tokens.filter((token) => token.type === 'term').find(isAtCaret);
  const value = term?.values.find(isAtCaret) ?? term?.values[0];
  const field = term?.field ?? null;
  const typed = value?.pattern[0] ?? '';
  const wanted = field !== null && isListedField(field) && value?.pattern.length === 1;
  const facts = field !== null && isQueryField(field) ? QUERY_FIELDS[field] : undefined;
  const vocabulary = facts?.values;
  const { data, isPlaceholderData } = useFacets({
    ...among,
    fields: wanted ? [field] : [],
    containing: vocabulary ? undefined : typed,
    limit: vocabulary?.length ?? VALUES_SHOWN,
  });
  const facet = wanted ? data?.find((each) => each.field === field) : undefined;
  const fits = (text: string): boolean => text.toLowerCase().includes(typed.toLowerCase());
  const none = { span: value ?? { start: at, end: at }, options: [], more: 0, inStep };
  const gap = query[none.span.end]?.match(/[,|]/) ? '' : ' ';

  if (caret === null || (value && value.pattern.length > 1)) return none;
  if (field === 'step') return { ...none, span: term ?? none.span, options: inStep ? [] : [GROUP] };
  if (field === null) return { ...none, options: fieldsFrom(typed, inStep, offers) };
  if (field === 'severity') {
    const takesOrder = query[none.span.start - 1] === ':';
    const values = SEVERITIES.filter((label) => fits(label) && (takesOrder || !label.startsWith('>')));
    return { ...none, options: values.map((label) => ({ text: label + gap, label })) };
  }
  if (vocabulary) {
    const counts = new Map(facet?.values.map(({ value, count }) => [value.value, count]));
    const options = vocabulary
      .filter((label) => fits(label) && offers(field, label))
      .map((label) => ({ text: label + gap, label, hint: facts?.valueHints?.[label], count: counts.get(label) }));
    return { ...none, options };
  }
  if (!facet) return none;
  const written = (value: Quoted): string => writeTerm(facet.field, value)?.slice(facet.field.length + 1) ?? '';
  const options = facet.values
    .filter(({ value }) => !isPlaceholderData || fits(value.value))
    .sort((a, b) => Number(b.value.value.startsWith(typed)) - Number(a.value.value.startsWith(typed)))
    .map(({ value, count }) => ({ text: written(value) + gap, label: value, count }));
  return { ...none, options, more: isPlaceholderData ? 0 : facet.more };
}
