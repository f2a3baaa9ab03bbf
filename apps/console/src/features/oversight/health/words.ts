import { ELAPSED_BANDS, PAYLOAD_BANDS, type Sentence, UNLISTED_CLASS } from '@acs/model';
import { formatBytes, formatCount, formatDuration, plural } from '@acs/text';
import type { Mark } from '@acs/view';

export const shortDuration = (ms: number): string =>
  ms >= 1000 && ms < 10_000 ? `${ms / 1000} s` : formatDuration(ms);

function bandText(bands: readonly number[], format: (value: number) => string, first: number, last: number): string {
  const end = bands.find((start) => start > last);
  if (end === undefined) return `${format(first)} or more`;
  return first === 0 ? `under ${format(end)}` : `${format(first)} to ${format(end)}`;
}

export const elapsedText = (band: number): string => bandText(ELAPSED_BANDS, shortDuration, band, band);
export const payloadText = (first: number, last: number = first): string =>
  bandText(PAYLOAD_BANDS, formatBytes, first, last);

export const OUTCOME_WORDS = { failed: 'failed', answered: 'no failure recorded' } as const;

/** A failure that nobody recorded is not counted, so counts of failures are lower bounds. */
export const failuresText = (count: number): string => `at least ${plural(count, 'failure')}`;

export function countText(count: number, outcome: Mark['outcome']): string {
  if (outcome !== 'failed') return formatCount(count);
  return count === 0 ? 'none recorded' : `at least ${formatCount(count)}`;
}

export function classWords(name: string | null): Sentence {
  if (name === null) return ['class not recorded'];
  return name === UNLISTED_CLASS ? ['classes not kept by name'] : [{ value: name }];
}
