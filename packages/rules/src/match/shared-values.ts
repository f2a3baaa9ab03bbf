import { asItLooks, type SearchedStep } from '@acs/model';

const MAX_KEYS = 1000;
const ONE_KEY: readonly string[] = [''];

function valuesOf({ terms }: SearchedStep, field: string): string[] {
  const values: string[] = [];
  for (const term of terms) if (term.field === field) values.push(term.value);
  return values.length > 1 ? [...new Set(values)] : values;
}

/** Equal for two steps that do not differ in the field. `null` if it has no value. */
export function identityOf(step: SearchedStep, field: string): string | null {
  const values = valuesOf(step, field);
  return values.length > 0 ? JSON.stringify(values.sort()) : null;
}

/**
 * Two steps share a value of each of the fields if they share a key. `null` if a step has too many combinations.
 * Unless `isExact`, names count as they look.
 */
export function keysOf(step: SearchedStep, fields: readonly string[] = [], isExact = false): readonly string[] | null {
  let keys = ONE_KEY;
  for (const field of fields) {
    const values = valuesOf(step, field).map((value) => JSON.stringify(isExact ? value : asItLooks(value)));
    if (keys.length * values.length > MAX_KEYS) return null;
    keys = keys.flatMap((key) => values.map((value) => key + value));
  }
  return keys;
}
