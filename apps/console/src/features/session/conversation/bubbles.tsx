import type { Quoted, Voice } from '@acs/model';
import type { Passage } from '@acs/view';
import { clsx } from 'clsx';
import { Bot, type LucideIcon, ScrollText, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Untrusted } from '#ui/untrusted.tsx';
import { PassageText } from './passage-text.tsx';

const VOICE_WORDS: Readonly<Record<Voice, string>> = {
  user: 'User',
  model: 'Agent',
  system: 'System instructions',
  trigger: 'Payload',
  arguments: 'Arguments',
  tool: 'Result',
  retrieval: 'Retrieved',
  memory: 'Recalled',
  stored: 'To store',
  task: 'Task',
};

/** Leaves the room of an avatar on either side, so that cards line up with bubbles. */
export const BETWEEN = 'ml-9 @lg:mr-9';
export const CARD = 'min-w-0 overflow-clip rounded-lg border bg-panel';

function Avatar({ icon: Icon, className }: { readonly icon: LucideIcon; readonly className: string }): ReactNode {
  return (
    <span className={clsx('mt-0.5 grid size-7 shrink-0 place-items-center rounded-full', className)}>
      <Icon aria-hidden size={15} />
    </span>
  );
}

export function Bubble({ isUser, children }: { readonly isUser: boolean; readonly children: ReactNode }): ReactNode {
  return (
    <div
      data-speaker={isUser ? 'user' : 'agent'}
      className={clsx('flex items-start gap-2 py-1', isUser && 'flex-row-reverse')}
    >
      <Avatar icon={isUser ? UserRound : Bot} className={isUser ? 'bg-focus text-on-solid' : 'bg-text text-panel'} />
      <div
        className={clsx(
          'min-w-0 max-w-[min(40rem,88%)] space-y-1 rounded-2xl border px-3.5 py-2',
          isUser ? 'rounded-tr-sm border-focus/25 bg-focus/10' : 'rounded-tl-sm bg-panel shadow-scrim/15 shadow-xs',
        )}
      >
        {children}
      </div>
    </div>
  );
}

/** A trace names the agent, so the name follows our word for it and cannot pass for the user. */
export function Speaker({
  isUser,
  agent,
  isNested,
}: { readonly isUser: boolean } & Pick<SpeechProps, 'agent' | 'isNested'>): ReactNode {
  return (
    <>
      <span className="font-semibold text-sm">{VOICE_WORDS[isUser ? 'user' : 'model']}</span>
      {!isUser && agent && <Untrusted value={agent} className="text-muted text-xs!" />}
      {isUser && isNested && <span className="text-muted text-xs">role in a nested prompt</span>}
    </>
  );
}

/** A part of a card. The card's head already says what arguments are. */
export function Section({ passage, label }: { readonly passage: Passage; readonly label?: ReactNode }): ReactNode {
  const { voice, isVariant } = passage;
  return (
    <div data-voice={voice} className={clsx('px-3 py-2', voice === 'tool' && 'bg-canvas/60')}>
      <p className={clsx('mb-0.5 font-medium text-muted text-xs', label === null && !isVariant && 'sr-only')}>
        {label ?? VOICE_WORDS[voice]}
        {isVariant && ', according to another record'}
      </p>
      <PassageText passage={passage} preview="data" />
    </div>
  );
}

interface SpeechProps {
  readonly voice: Voice;
  /** An outline has none. */
  readonly passage?: Passage;
  readonly agent: Quoted | null;
  /** Inside a tool's call or a subagent, it is an agent that writes in the user's role. */
  readonly isNested: boolean;
  readonly label?: ReactNode;
}

/** A message that is no step of its own. */
export function Speech({ voice, passage, agent, isNested, label }: SpeechProps): ReactNode {
  if (voice === 'system') {
    return (
      <div
        data-voice={voice}
        className={clsx(
          BETWEEN,
          'my-1 flex flex-wrap items-center gap-x-3 rounded-lg border border-line-strong border-dashed px-3 py-1 [&>div]:basis-full',
        )}
      >
        <p className="flex min-h-6 items-center gap-1.5 font-medium text-muted text-sm">
          <ScrollText aria-hidden size={13} />
          {VOICE_WORDS.system}
        </p>
        {passage && <PassageText passage={passage} preview="none" />}
      </div>
    );
  }
  if (passage && voice !== 'user' && voice !== 'model') {
    return (
      <div className={clsx(BETWEEN, CARD, 'my-1')}>
        <Section passage={passage} label={label} />
      </div>
    );
  }
  return (
    <Bubble isUser={voice === 'user'}>
      <p className="flex items-baseline gap-1.5">
        <Speaker isUser={voice === 'user'} agent={agent} isNested={isNested} />
      </p>
      {passage && <PassageText passage={passage} preview="speech" />}
    </Bubble>
  );
}
