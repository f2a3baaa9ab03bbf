import { isLikelyHost } from '@acs/model';
import { entriesOf, type Given, textsOf, WITHHELD } from './json.ts';

/** Content as one text, which is JSON unless it was recorded as other text. */
export interface Written {
  readonly text: string;
  /** Capture withheld some of it. */
  readonly isPartial?: true;
}

/** The plain names that lead a dotted key. The rest, such as an address, stays whole. */
const LEADING = /^(?:[\w-]{1,128}\.(?!$)){0,32}/;

/** All that stands before ACS's wrapper is one argument's name. */
const WRAPPED = /^(.{1,320}?)\.((?:value|provenance)(?:\..*)?)$/s;

function nested(key: string): string[] {
  const leading = LEADING.exec(key)?.[0] ?? '';
  return [...leading.split('.').slice(0, -1), key.slice(leading.length)];
}

function partsOf(key: string): string[] {
  const [, name = '', rest = ''] = WRAPPED.exec(key) ?? [];
  return name.includes('@') || isLikelyHost(name) ? [name, ...nested(rest)] : nested(key);
}

/** Repeated keys stay, and dotted keys are nested. */
export function written(given: Given): Written {
  if (typeof given === 'string') return { text: given };
  if (given === WITHHELD) return { text: '', isPartial: true };
  let isPartial = false;
  function jsonOf(value: unknown): string {
    if (typeof value === 'bigint') return String(value);
    if (Array.isArray(value)) return `[${value.map(jsonOf).join(',')}]`;
    const entries = entriesOf(value);
    if (entries === null) return JSON.stringify(value) ?? 'null';
    const seen = entries.filter(([, each]) => each !== WITHHELD);
    isPartial ||= seen.length < entries.length;
    const members = seen.map(([key, each]) => {
      const keys = partsOf(key).map((part) => JSON.stringify(part));
      return `${keys.join(':{')}:${jsonOf(each)}${'}'.repeat(keys.length - 1)}`;
    });
    return `{${members.join(',')}}`;
  }
  let text: string;
  try {
    text = jsonOf(given);
  } catch {
    // Too deep for the stack. Its values count all the same.
    const { texts, isWhole } = textsOf([given]);
    [text, isPartial] = [JSON.stringify(texts), !isWhole];
  }
  return isPartial ? { text, isPartial } : { text };
}
