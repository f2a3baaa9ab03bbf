import { kindWord, type OutlineRow, type Passage, type TranscriptStep } from '@acs/view';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SentenceView, Untrusted } from '#ui/untrusted.tsx';
import { Strip } from '../card-status.tsx';
import { kindIcon } from '../kind-icons.ts';
import { BETWEEN, Bubble, CARD, Section, Speaker, Speech } from './bubbles.tsx';
import { PassageText } from './passage-text.tsx';
import { Findings, Flows, Notes, PairLink, type Unrevealed } from './remarks.tsx';
import { StepHead } from './step-head.tsx';

export interface StepBodyProps {
  readonly row: OutlineRow;
  readonly said: TranscriptStep | undefined;
  /** Those of its own messages that are on the page. */
  readonly passages: readonly Passage[];
  readonly unrevealed: Unrevealed | undefined;
}

/** The kinds that act, or take something in. Any other is a line, unless it has more to show. */
const CARDS: ReadonlySet<string> = new Set([
  'toolCallRequest',
  'toolCallResult',
  'agentTrigger',
  'knowledgeRetrieval',
  'memoryContextRetrieval',
  'memoryStore',
  'subagentStart',
]);

function Title({
  row: { kind, subject, joins },
  isQuiet,
}: {
  readonly row: OutlineRow;
  readonly isQuiet?: boolean;
}): ReactNode {
  const Icon = kindIcon(kind.value);
  const isCall = kind.value === 'toolCallRequest' && subject !== null;
  return (
    <>
      <Icon aria-hidden size={isQuiet ? 12 : 14} className="shrink-0 text-muted" />
      {!isCall && (
        <span className={clsx('max-w-full shrink-0 truncate text-sm', isQuiet ? 'text-muted' : 'font-medium')}>
          <SentenceView sentence={[kindWord(kind)]} />
        </span>
      )}
      {subject && joins !== 'previous' && (
        <Untrusted value={subject} className={isCall ? 'font-semibold' : 'text-muted text-xs!'} />
      )}
    </>
  );
}

function Card({ row, said, passages, unrevealed }: StepBodyProps): ReactNode {
  const isAlarm = row.afterDeny || row.strip?.type === 'bypass';
  const isResult = row.kind.value === 'toolCallResult';
  const sent = passages.filter(({ voice }) => voice !== 'tool');
  const section = (passage: Passage, at: number): ReactNode => (
    <Section
      key={at}
      passage={passage}
      label={passage.voice === (isResult ? 'tool' : 'arguments') ? null : undefined}
    />
  );
  return (
    <div
      className={clsx(
        BETWEEN,
        CARD,
        '*:not-first:border-t *:border-line/70',
        isAlarm && 'border-deny',
        isResult && 'bg-[color-mix(in_srgb,var(--color-canvas)_60%,var(--color-panel))]! *:bg-transparent',
        row.joins === 'next' ? 'rounded-b-none border-b-0' : 'mb-1',
        row.joins === 'previous' ? 'rounded-t-none' : 'mt-1',
      )}
    >
      <StepHead
        row={row}
        hasResult={sent.length < passages.length}
        className={clsx('px-3', isResult ? 'py-1' : 'py-1.5')}
      >
        <Title row={row} isQuiet={row.joins === 'previous'} />
      </StepHead>
      {row.strip && (
        <div className="*:rounded-none *:px-3">
          <Strip strip={row.strip} />
        </div>
      )}
      <Findings row={row} className="px-3 py-1.5" />
      {sent.map(section)}
      <Flows flows={(said ?? row).flows} />
      {passages.filter(({ voice }) => voice === 'tool').map(section)}
      <Notes said={said} unrevealed={unrevealed} className="px-3 py-1.5 nth-2:border-t-0! nth-2:pt-0" />
      <PairLink row={row} />
    </div>
  );
}

function Line({ row, said, unrevealed }: StepBodyProps): ReactNode {
  return (
    <div className={clsx(BETWEEN, 'space-y-0.5 px-3 py-0.5')}>
      <StepHead row={row}>
        <Title row={row} isQuiet />
      </StepHead>
      <Findings row={row} />
      <Notes
        said={said}
        unrevealed={row.kind.value === 'modelCall' || row.speakers.length > 0 ? unrevealed : undefined}
      />
    </div>
  );
}

function Turn({ row, said, passages, unrevealed }: StepBodyProps): ReactNode {
  const isUser = row.kind.value === 'userMessage';
  return (
    <Bubble isUser={isUser}>
      <StepHead row={row}>
        <Speaker isUser={isUser} agent={row.agent} isNested={row.depth > 0} />
        {row.subject && <Untrusted value={row.subject} className="rounded-sm bg-muted/10 px-1 text-muted text-xs!" />}
      </StepHead>
      {row.strip && (
        <div className="*:rounded">
          <Strip strip={row.strip} />
        </div>
      )}
      <Findings row={row} />
      {passages.map((passage, at) => (
        <div key={at}>
          <PassageText passage={passage} preview="speech" />
        </div>
      ))}
      <Notes said={said} unrevealed={unrevealed} />
    </Bubble>
  );
}

/** A step as a bubble, a card or a line, with the messages that only passed through it as bubbles of their own. */
export function StepBody(props: StepBodyProps): ReactNode {
  const { row, said, passages } = props;
  const kind = row.kind.value;
  const setting = { agent: row.agent, isNested: row.depth > 0 };
  const speeches = (some: readonly Passage[]): ReactNode =>
    some.map((passage, at) => <Speech key={at} voice={passage.voice} passage={passage} {...setting} />);
  const outlined = (said ? [] : row.speakers).map(
    (voice) => (voice !== 'model' || kind !== 'modelCall') && <Speech key={voice} voice={voice} {...setting} />,
  );

  if (kind === 'userMessage' || kind === 'agentResponse' || kind === 'modelCall') {
    const own = kind === 'userMessage' ? 'user' : 'model';
    const first = passages.findLastIndex(({ voice }) => voice !== own) + 1;
    // A model that only asked for tools, or failed, said nothing.
    const mayHaveSpoken =
      row.speakers.includes('model') || !(row.asksForTools || row.isEcho || row.outcome?.value === 'error');
    const hasSpoken = said ? first < passages.length : kind === 'modelCall' && mayHaveSpoken;
    const isSilent = (kind === 'modelCall' || row.isEcho) && !hasSpoken && !row.strip;
    return (
      <>
        {outlined}
        {speeches(passages.slice(0, first))}
        {isSilent ? <Line {...props} /> : <Turn {...props} passages={passages.slice(first)} />}
      </>
    );
  }
  if (CARDS.has(kind) || row.strip || row.flows.total > 0) return <Card {...props} />;
  return (
    <>
      <Line {...props} />
      {outlined}
      {speeches(passages)}
    </>
  );
}
