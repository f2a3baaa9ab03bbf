import type { Rule } from '@acs/model';
import { revealQuery } from '@acs/query';
import { codePointHex, HIDDEN } from '@acs/text';
import { PATTERN_KEYS, QUERY_KEYS, RULE_KEYS, type RuleKey, textOf } from '../keys.ts';

/** A rule as its form holds it. An empty text is an absent key. */
export type Texts = Readonly<Record<RuleKey, string>>;
export type Written = Partial<Record<RuleKey, unknown>>;

const UNSEEN = new RegExp(`[${HIDDEN}]`, 'gu');
const ID_LENGTH = 48;

/** The same query or pattern with its hidden characters spelled out, since a text box cannot mark them. */
export function revealed(key: RuleKey, text: string): string {
  if (QUERY_KEYS.includes(key)) return revealQuery(text);
  return PATTERN_KEYS.includes(key) ? text.replace(UNSEEN, (each) => `\\x{${codePointHex(each)}}`) : text;
}

export const textsOf = (rule: Partial<Rule>): Texts =>
  Object.fromEntries(RULE_KEYS.map((key) => [key, revealed(key, textOf(rule[key]))])) as Texts;

function valueOfText(key: RuleKey, text: string): unknown {
  // A space may be part of a pattern, and a problem's place in a query counts from its start.
  if (PATTERN_KEYS.includes(key)) return text;
  if (QUERY_KEYS.includes(key)) return text.trimEnd();
  if (key === 'tags' || key === 'same') return text.split(/[\s,]+/).filter(Boolean);
  return key === 'count' && /^\s*\d+\s*$/.test(text) ? Number(text) : text.trim();
}

export const writtenOf = (texts: Texts, keys: readonly RuleKey[] = RULE_KEYS): Written =>
  Object.fromEntries(
    keys.flatMap((key) => {
      const value = texts[key] && valueOfText(key, texts[key]);
      return value === '' ? [] : [[key, value]];
    }),
  );

/** An id from a title, which no other rule has. */
export function idFrom(title: string, taken: ReadonlySet<string>): string {
  if (title.trim() === '') return '';
  const words = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z\d]+/g) ?? ['rule'];
  const whole = words.join('-');
  const stem = whole.length > ID_LENGTH ? whole.slice(0, ID_LENGTH + 1).replace(/-[^-]*$/, '') : whole;
  let id = stem;
  for (let nth = 2; taken.has(id); nth++) id = `${stem}-${nth}`;
  return id;
}
