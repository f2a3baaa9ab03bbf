import { formatCount } from '@acs/text';
import { RE2JS } from 're2js';
import { quickSearch } from './clues.ts';

export interface Pattern {
  test(text: string): boolean;
  /** A test takes at most this many moves for each character. */
  readonly size: number;
}

const MAX_SIZE = 1000;

/** The pattern, or why it is none. RE2 never backtracks, so a test is linear in its text. */
export function patternOf(source: string): Pattern | string {
  try {
    const compiled = RE2JS.compile(source);
    const size = compiled.programSize();
    const quick = quickSearch(source);
    if (size <= MAX_SIZE) return { test: (text) => (quick?.test(text) ?? true) && compiled.test(text), size };
    return `It is too complex: ${formatCount(size)} states, and the limit is ${formatCount(MAX_SIZE)}. Write + for a long counted repeat, or make two rules.`;
  } catch (error) {
    if (/\(\?<?[=!]|\\[1-9]/.test(source)) return 'Patterns are RE2, which has no lookaround and no backreferences.';
    return `It is not a valid pattern: ${(error as { error?: string }).error ?? 'it cannot be read'}.`;
  }
}
