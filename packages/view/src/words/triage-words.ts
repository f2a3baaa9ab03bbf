import type { Classification, Tombstone, TriageMark, TriageStatus } from '@acs/model';
import { formatDuration, formatTime, plural } from '@acs/text';

export const STATUS_WORDS: Readonly<Record<TriageStatus, string>> = {
  new: 'New',
  in_progress: 'In progress',
  closed: 'Closed',
};

export const CLASSIFICATION_WORDS: Readonly<Record<Classification, string>> = {
  true_positive: 'true positive',
  benign: 'benign',
  false_positive: 'false positive',
  undetermined: 'undetermined',
};

export function statusText({ status, classification, flags }: TriageMark): string {
  if (classification !== null) return `Closed, ${CLASSIFICATION_WORDS[classification]}`;
  return flags.includes('reopened') ? 'Reopened' : STATUS_WORDS[status];
}

const DAY_MS = 86_400_000;

export const formatMillis = (ms: number): string => formatTime(String(BigInt(ms) * 1_000_000n));
export const ageText = (ms: number): string => (ms % DAY_MS === 0 ? plural(ms / DAY_MS, 'day') : formatDuration(ms));

export const tombstoneText = ({ records, removedAt, lastReceivedAt, maxAgeMs }: Tombstone): string =>
  `Retention removed ${plural(records, 'record')} on ${formatMillis(removedAt)}. The last of them was received on ${formatMillis(lastReceivedAt)}, and evidence is kept for ${ageText(maxAgeMs)}.`;
