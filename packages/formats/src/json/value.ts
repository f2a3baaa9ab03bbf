import { Refusal } from '../refusal/limits.ts';

/** A JSON number that a double would change, kept as it was spelt. Being a class, no input can pose as one. */
export class ExactNumber {
  readonly text: string;
  constructor(text: string) {
    this.text = text;
  }
}

/** Every value of a key that one object holds more than once. `JSON.parse` would keep only the last. */
export class Repeated {
  readonly values: unknown[];
  constructor(values: unknown[]) {
    this.values = values;
  }
}

export type JsonObject = Readonly<Record<string, unknown>>;

const NO_FIELDS: JsonObject = {};
const NO_ITEMS: readonly unknown[] = [];

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' &&
  value !== null &&
  !Array.isArray(value) &&
  !(value instanceof ExactNumber) &&
  !(value instanceof Repeated);

export const occurrences = (value: unknown): readonly unknown[] => (value instanceof Repeated ? value.values : [value]);

/** Where only one value can be used, picking one of several could hide a deny. */
function refuseRepeated(value: unknown): void {
  if (value instanceof Repeated) throw new Refusal('a JSON object gives different values for a key that takes one');
}

export function asObject(value: unknown): JsonObject {
  if (isObject(value)) return value;
  refuseRepeated(value);
  return NO_FIELDS;
}

/** A lone value is a list of one, and the lists under a repeated key are joined. */
export function asList(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  if (value instanceof Repeated) return value.values.flatMap(asList);
  return value === undefined || value === null ? NO_ITEMS : [value];
}

/** A string, or a number as text. Anything else, and the empty string, is absent. */
export function asText(value: unknown): string | null {
  if (typeof value === 'string') return value === '' ? null : value;
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  if (value instanceof ExactNumber) return value.text;
  refuseRepeated(value);
  return null;
}

export function asCount(value: unknown): number {
  if (value === undefined) return 0;
  const count = Number(asText(value));
  return count > 0 ? Math.min(Math.ceil(count), Number.MAX_SAFE_INTEGER) : 0;
}

/** Whether a double holds the number that this JSON token spells. */
export function fitsDouble(token: string): boolean {
  const number = Number(token);
  if (/^-?\d+$/.test(token)) return Number.isSafeInteger(number);
  // Fifteen digits always survive, unless the exponent leaves a double's range.
  return String(number) === token || /^-?(?:\d{1,15}|(?=\d+\.)[\d.]{1,16})(?:e[+-]?\d{1,2})?$/i.test(token);
}
