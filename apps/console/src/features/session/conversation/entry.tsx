import { slice } from '@acs/text';
import type { Match, OutlineRow, Passage, Transcript } from '@acs/view';
import { GitBranch } from 'lucide-react';
import { Fragment, memo, type NamedExoticComponent, type ReactNode, use, useState } from 'react';
import { Pager } from '#shared/paged.tsx';
import { SentenceView } from '#ui/untrusted.tsx';
import { BETWEEN, Speech } from './bubbles.tsx';
import type { Unrevealed } from './remarks.tsx';
import { MarksContext } from './search.ts';
import { StepBody } from './step-body.tsx';

const MESSAGES_AT_ONCE = 30;
const MOST_RAILS = 4;

/** Sets a subagent's conversation apart, with a rail for each that it is inside of. */
function Nested({ depth, children }: { readonly depth: number; readonly children: ReactNode }): ReactNode {
  if (depth === 0) return <div className="flow-root">{children}</div>;
  return (
    <div className="ml-3 border-modify/50 border-l-2 bg-modify/4 pr-1 pl-2 @lg:first:ml-12 [&_&]:ml-1!">
      <Nested depth={Math.min(depth, MOST_RAILS) - 1}>{children}</Nested>
    </div>
  );
}

function Closing({ passage, agent }: { readonly passage: Passage; readonly agent: OutlineRow['agent'] }): ReactNode {
  const { closes } = passage;
  if (!closes) return null;
  const label = <SentenceView sentence={closes.subject ? ['Result of ', closes.subject] : ['Result']} />;
  return (
    <Nested depth={closes.depth}>
      <Speech
        voice={passage.voice}
        passage={passage}
        agent={closes.subject ?? agent}
        isNested={closes.depth > 0}
        label={label}
      />
    </Nested>
  );
}

interface EntryProps {
  readonly row: OutlineRow;
  readonly transcript: Transcript | null;
  readonly reveal: (from: number) => void;
}

function unrevealedOf({ row: { stepId, place }, transcript, reveal }: EntryProps): Unrevealed | undefined {
  if (!transcript || transcript.steps.has(stepId)) return undefined;
  const { from, to, total } = transcript;
  return place >= from && (place < to || to === total)
    ? { why: 'It arrived after you revealed.', action: 'Reveal again', reveal: () => reveal(from) }
    : { why: 'It is outside the revealed part.', action: 'Reveal from here', reveal: () => reveal(place) };
}

function EntryView(props: EntryProps): ReactNode {
  const { row, transcript } = props;
  const said = transcript?.steps.get(row.stepId);
  const all = said?.passages ?? [];

  // One model call can bring a whole history. The current match turns to its page, until the reader turns another.
  const { current } = use(MarksContext);
  const [choice, setChoice] = useState<{ offset: number; current?: Match | undefined }>({ offset: 0 });
  const led = current && current !== choice.current ? all.indexOf(current.passage) : -1;
  const offset = led >= 0 ? led - (led % MESSAGES_AT_ONCE) : choice.offset;
  const page = slice(all, (passage) => passage, { offset, limit: MESSAGES_AT_ONCE });

  return (
    <>
      <Nested depth={row.depth}>
        {row.heading && (
          <h3 className="flex items-center gap-1.5 pt-1.5 pb-0.5 font-medium text-modify text-sm">
            <GitBranch aria-hidden size={13} className="shrink-0" />
            <span className="min-w-0">
              <SentenceView sentence={row.heading} />
              {row.depth > 1 && `, ${row.depth} deep`}
            </span>
          </h3>
        )}
        <div className={BETWEEN}>
          <Pager
            {...{ page, offset }}
            limit={MESSAGES_AT_ONCE}
            what="messages of this step"
            onTurn={(to) => setChoice({ offset: to, current })}
          />
        </div>
        <Fragment key={offset}>
          <StepBody
            {...{ row, said }}
            passages={page.items.filter(({ closes }) => !closes)}
            unrevealed={unrevealedOf(props)}
          />
        </Fragment>
      </Nested>
      {page.items.map((passage, at) => (
        <Closing key={offset + at} passage={passage} agent={row.agent} />
      ))}
    </>
  );
}

/** One step of the conversation, and the answers and results that came once it was over. */
export const Entry: NamedExoticComponent<EntryProps> = memo(EntryView);
