import { wantedGroups } from '@acs/model';
import { parseQuery, type TimeReading } from '@acs/query';
import type { ReactNode } from 'react';
import type { QueueSearch } from '#shared/queue-search.ts';
import { RangePicker, rangeText } from '#shared/range-picker.tsx';
import { Either } from './either.tsx';

const hasGroup = (q = ''): boolean => wantedGroups(parseQuery(q).filter).length > 0;

/** What the range applies to. Nothing while there is no range and the default stands. */
function readingText({ q, from, to, by }: QueueSearch): string | undefined {
  if (by) return hasGroup(q) ? 'by matching step' : 'by any step';
  return (from ?? to) && 'by session start';
}

export const searchRangeText = (search: QueueSearch): string =>
  [rangeText(search), readingText(search)].filter(Boolean).join(', ');

interface SearchRangeProps {
  readonly search: QueueSearch;
  readonly onChange: (values: QueueSearch) => void;
}

/** The queue's range, which can be read in two ways. */
export function SearchRange({ search, onChange }: SearchRangeProps): ReactNode {
  const ofStep = hasGroup(search.q) ? 'the step that meets step:( … )' : 'any of its steps';
  return (
    <RangePicker range={search} by="" note={readingText(search)} onChange={onChange}>
      <Either<TimeReading>
        legend="A session is in the range by"
        labels={{ session: 'its start', step: `the time of ${ofStep}` }}
        value={search.by ?? 'session'}
        onChange={(by) => onChange({ by: by === 'step' ? by : undefined })}
      />
    </RangePicker>
  );
}
