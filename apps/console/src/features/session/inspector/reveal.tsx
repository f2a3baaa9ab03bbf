import { plural, type Range, type Slice, textPart } from '@acs/text';
import { fieldPage, indentJson, type RecordField } from '@acs/view';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import {
  fieldsSource,
  fieldTextSource,
  hiddenCountQuery,
  type PagedSource,
  type RecordAddress,
  recordTextSource,
  revealRecord,
} from '#shared/detail-queries.ts';
import { useCan } from '#shared/me.ts';
import { Button } from '#ui/button.tsx';

type Source<Item> = PagedSource<Slice<Item>>;

/** One record, as the server shows it to any reader or, after Reveal, whole. */
export interface RecordView {
  readonly fields: Source<RecordField>;
  readonly text: Source<string>;
  readonly fieldText: (index: number, side: 'key' | 'value') => Source<string>;
  /** How many content values the server leaves out; `undefined` until it has said. */
  readonly hidden: number | undefined;
  /** The exact stored text, once it is revealed. */
  readonly revealed: string | null;
  readonly error: Error | null;
  readonly toggle: () => void;
}

/** What is revealed lives in this component alone: it is in no URL, and leaves memory with the panel. */
export function useRecordView(at: RecordAddress): RecordView {
  const { data, error, isPending, mutate, reset } = useMutation({
    mutationFn: () => revealRecord(at),
    gcTime: 0,
  });
  const hidden = useQuery(hiddenCountQuery(at)).data;
  const indented = useMemo(() => (data ? indentJson(data.text) : ''), [data]);
  if (!data) {
    return {
      fields: fieldsSource(at),
      text: recordTextSource(at),
      fieldText: (index, side) => fieldTextSource(at, index, side),
      hidden,
      revealed: null,
      error,
      toggle: () => isPending || mutate(),
    };
  }
  const local = <Item,>(path: unknown[], pageSize: number, read: (range: Range) => Slice<Item>): Source<Item> => ({
    queryKey: ['revealed', at.key, at.sha256, ...path],
    pageSize,
    gcTime: 0,
    fetch: async (range) => read(range),
  });
  return {
    fields: local(['fields'], fieldsSource(at).pageSize, (range) => fieldPage(data.fields, range)),
    text: local(['text'], 1, ({ offset }) => textPart(indented, offset)),
    fieldText: (index, side) =>
      local([index, side], 1, ({ offset }) => textPart(data.fields[index]?.[side] ?? '', offset)),
    hidden,
    revealed: data.text,
    error: null,
    toggle: reset,
  };
}

interface RevealBarProps {
  readonly view: RecordView;
  /** What follows from content being left out. */
  readonly note?: string;
}

/** One button for both states, so that it keeps the keyboard's focus. */
export function RevealBar({ view: { hidden, revealed, error, toggle }, note }: RevealBarProps): ReactNode {
  const mayReveal = useCan('reveal');
  if (!hidden) return null;
  return (
    <div className="mb-2 flex items-center gap-2 rounded-md border bg-canvas px-2.5 py-1.5 text-sm">
      <p role="status" className="min-w-0 flex-1 text-muted">
        {revealed === null ? `${plural(hidden, 'content value')} hidden. ${note ?? ''}` : 'Content is revealed.'}
        {error && <span className="block text-deny">{error.message}</span>}
      </p>
      <Button
        size="sm"
        disabled={!mayReveal}
        title={mayReveal ? undefined : 'Only analysts and admins may reveal content'}
        icon={revealed === null ? Eye : EyeOff}
        onClick={toggle}
      >
        {revealed === null ? 'Reveal' : 'Hide'}
      </Button>
    </div>
  );
}
