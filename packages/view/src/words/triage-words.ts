import {
  type Classification,
  type HistoryEntry,
  type Note,
  quote,
  type RuntimeLoss,
  type Sentence,
  type Tombstone,
  type TriageMark,
  type TriageStatus,
} from '@acs/model';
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

/** How the history's entry for a closing begins. Its text is the closing note. */
export const CLOSED_AS = 'Closed as ';

export const isEarlierClosingNote = ({ what, text }: HistoryEntry, standing: string | null): boolean =>
  what.startsWith(CLOSED_AS) && text !== null && text !== standing;

const DAY_MS = 86_400_000;

export const formatMillis = (ms: number): string => formatTime(String(BigInt(ms) * 1_000_000n));
export const ageText = (ms: number): string => (ms % DAY_MS === 0 ? plural(ms / DAY_MS, 'day') : formatDuration(ms));

/** What became of a note after its author wrote it, naming everyone who had a hand in it. Empty if nothing did. */
export function noteChanges({ versions }: Note): Sentence {
  const later = versions.slice(1);
  const edits = later.filter(({ text, erased }) => text !== null || erased);
  const removals = later.slice(-1).filter(({ text }) => text === null);
  const told = Object.entries({ edited: edits, removed: removals }).flatMap(([verb, changes]) => {
    const last = changes.at(-1);
    const names = [...new Map(changes.map(({ by }) => [by.id, by.name])).values()];
    const people = names.flatMap((name) => [', ', quote(name)]).slice(1);
    return last
      ? ['; ', `${verb} by `, ...people, `${changes.length > 1 ? ', last' : ''} on ${formatMillis(last.at)}`]
      : [];
  });
  return told.slice(1);
}

export const lostFindingsText = (findings: RuntimeLoss['findings']): string =>
  findings.map(({ title, severity }) => `${title} (${severity})`).join('; ');

export const lossEffect = ({ findings }: RuntimeLoss): string =>
  findings.length > 0
    ? `Findings that went with them: ${lostFindingsText(findings)}.`
    : 'The model calls and tool runs that only they showed are gone.';

export function tombstoneText({ records, removedAt, lastReceivedAt, maxAgeMs, runtime }: Tombstone): string {
  const [when, age] = [formatMillis(removedAt), ageText(maxAgeMs)];
  const last = `The last of them was received on ${formatMillis(lastReceivedAt)}`;
  if (!runtime)
    return `Retention removed ${plural(records, 'record')} on ${when}. ${last}, and evidence is kept for ${age}.`;
  return [
    `Retention removed ${plural(runtime.records, 'runtime record')} on ${when}.`,
    runtime.overBudget
      ? `${last}. They were promoted, and were the oldest when the budget for such records ran out.`
      : `${last}, and runtime records are kept for ${age}.`,
    lossEffect(runtime),
    ...(records > runtime.records ? [`It had removed ${plural(records - runtime.records, 'record')} before.`] : []),
  ].join(' ');
}
