import { isListedField, type Quoted, quote } from '@acs/model';
import { quotedText } from '@acs/text';
import type { QueryField } from './fields.ts';
import { QUERY_LIMITS } from './limits.ts';
import { isOperator } from './operators.ts';

/** Reads back as exactly this value, with or without a field before it, and shows every character. */
export const writeValue = (value: string): string =>
  /^[\w./@][\w./@+-]*$/.test(value) && !isOperator(value) ? value : quotedText({ value });

/**
 * The term that finds a value. One that was cut, or that would fill the query, is found by its beginning; the
 * result is `null` where the field has no wildcards.
 */
export function writeTerm(field: QueryField, given: string | Quoted): string | null {
  const { value, omitted } = typeof given === 'string' ? { value: given, omitted: 0 } : given;
  if (!omitted && value.length <= QUERY_LIMITS.length) {
    const whole = writeValue(value);
    if (whole.length <= QUERY_LIMITS.length / 2) return `${field}:${whole}`;
  }
  return isListedField(field) ? `${field}:${writeValue(quote(value).value)}*` : null;
}
