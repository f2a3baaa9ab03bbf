import { formatCount, plural } from '@acs/text';
import { type Transcript, transcriptOf, wipeTranscript } from '@acs/view';
import { useMutation } from '@tanstack/react-query';
import { Eye, EyeOff, Info } from 'lucide-react';
import { type ReactNode, use, useCallback } from 'react';
import { useShortcuts } from '#lib/use-shortcuts.ts';
import { api, unwrap } from '#shared/api.ts';
import { useCan } from '#shared/me.ts';
import { useSelection } from '#shared/selection.ts';
import { Button } from '#ui/button.tsx';
import { errorText } from '#ui/states.tsx';
import { HeldTranscript } from '../held-transcript.ts';
import type { Search } from './search.ts';
import { SearchBox } from './search-box.tsx';

export interface Reveal {
  readonly transcript: Transcript | null;
  readonly isPending: boolean;
  readonly error: Error | null;
  /** From a place in the conversation. It takes the place of what was revealed before. */
  readonly reveal: (from: number) => void;
  /** The same, and selects the step at that place. */
  readonly turnTo: (from: number) => void;
  readonly hide: () => void;
}

export function useReveal(key: string): Reveal {
  const [transcript, hold] = use(HeldTranscript);
  const { select } = useSelection();
  const { mutate, isPending, error, reset } = useMutation({
    // It gives back only its first step's id, so that no content is in the cache of mutations.
    gcTime: 0,
    async mutationFn(from: number) {
      const query = { from: from > 0 ? String(from) : undefined };
      const reply = await unwrap(api.sessions[':key'].conversation.reveal.$post({ param: { key }, query }));
      hold(transcriptOf(reply));
      if (transcript) wipeTranscript(transcript);
      const [first] = reply.steps;
      return first && { stepId: first.stepId, sessionKey: first.sessionKey };
    },
  });
  const reveal = useCallback((from: number) => void (isPending || mutate(from)), [isPending, mutate]);
  return {
    transcript,
    isPending,
    error,
    reveal,
    turnTo: (from) => void (isPending || mutate(from, { onSuccess: (first) => first && select(first) })),
    hide() {
      if (isPending) return;
      hold(null);
      if (transcript) wipeTranscript(transcript);
      reset();
    },
  };
}

function Notice({ children, action }: { readonly children: ReactNode; readonly action?: ReactNode }): ReactNode {
  return (
    <div className="flex basis-full flex-wrap items-center gap-1.5 text-muted">
      <Info aria-hidden size={13} className="shrink-0" />
      <p role="status" className="min-w-0 flex-1 basis-48">
        {children}
      </p>
      {action}
    </div>
  );
}

interface RevealBarProps {
  readonly state: Reveal;
  readonly search: Search;
  readonly isStale: boolean;
  readonly omittedSessions: number;
}

export function RevealBar({ state, search, isStale, omittedSessions }: RevealBarProps): ReactNode {
  const { transcript, isPending, error, reveal, turnTo, hide } = state;
  const mayReveal = useCan('reveal');
  const toggle = (): void => (transcript ? hide() : reveal(0));
  useShortcuts('Conversation', mayReveal ? [{ label: 'Reveal or hide the conversation', run: toggle }] : []);
  const more = (label: string, run: () => void): ReactNode => (
    <Button size="sm" icon={Eye} onClick={run}>
      {label}
    </Button>
  );
  return (
    <section
      aria-label="Reveal"
      aria-busy={isPending}
      className="flex shrink-0 flex-wrap items-center gap-x-2 gap-y-1.5 border-b bg-panel px-3 py-1.5 text-sm"
    >
      {transcript ? (
        <SearchBox search={search} />
      ) : (
        <p className="flex min-h-7 flex-1 basis-40 items-center text-muted">
          {mayReveal
            ? 'This is the outline. Reveal shows what was said, here and in subagents, and is logged.'
            : 'This is the outline. Only analysts and admins may reveal what was said.'}
        </p>
      )}
      {/* One button for both states, so that it keeps the keyboard's focus. */}
      <Button
        size="sm"
        variant={transcript ? 'default' : 'primary'}
        className="h-7 px-2.5"
        icon={transcript ? EyeOff : Eye}
        disabled={!mayReveal}
        onClick={toggle}
      >
        {isPending ? 'Revealing…' : transcript ? 'Hide' : 'Reveal conversation'}
      </Button>
      {error && (
        <p role="alert" className="basis-full text-deny">
          Could not reveal the conversation. {errorText(error)}
        </p>
      )}
      {transcript && isStale && (
        <Notice action={more('Reveal again', () => reveal(transcript.from))}>
          The session has changed since you revealed it.
        </Notice>
      )}
      {transcript && transcript.to - transcript.from < transcript.total && (
        <Notice
          action={
            <>
              {transcript.from > 0 && more('Reveal the first part', () => turnTo(0))}
              {transcript.to < transcript.total && more('Reveal the next part', () => turnTo(transcript.to))}
            </>
          }
        >
          Too long for one Reveal. Steps {formatCount(transcript.from + 1)} to {formatCount(transcript.to)} of{' '}
          {formatCount(transcript.total)} are revealed and searched.
        </Notice>
      )}
      {transcript?.isBare && <Notice>No message, argument or result is recorded for these steps.</Notice>}
      {omittedSessions > 0 && (
        <Notice>At least {plural(omittedSessions, 'more subagent session')} did not fit in this view.</Notice>
      )}
    </section>
  );
}
