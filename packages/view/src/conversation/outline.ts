import { type Finding, type Quoted, quote, type Sentence, type Speaker, type Step } from '@acs/model';
import { quoteOrNull, type Slice, slice } from '@acs/text';
import { familyIndex } from '../family/family.ts';
import { memoByOwner } from '../family/memo.ts';
import { holderOf } from '../family/names.ts';
import { indexOf, type KeyedSession } from '../family/session-index.ts';
import { type Focus, focusOn } from '../focus/focus.ts';
import type { FocusQuery } from '../focus/query.ts';
import { cardFacts, reportsDeniedRun } from '../graph/card-facts.ts';
import type { CardFacts } from '../graph/types.ts';
import { type StepRef, stepRef } from '../words/step-ref.ts';
import { isEcho } from './echoes.ts';
import { type FlowBrief, flowBriefs } from './flow-briefs.ts';
import { type Line, scriptOf } from './script.ts';

/** One step of a conversation. It holds no content, nor the name of any argument. */
export interface OutlineRow extends CardFacts, Pick<Step, 'enforcement' | 'execution' | 'startTimeUnixNano'> {
  /** Its place in the conversation, from 0, whatever a filter hides. */
  readonly place: number;
  /** Its place in causal order, from 0. */
  readonly position: number;
  readonly agent: Quoted | null;
  /** Who says something new in the messages of a model call or an agent run. */
  readonly speakers: readonly Speaker[];
  /** A model call that led to a tool's call. */
  readonly asksForTools: boolean;
  /** A neighbour tells of the same message, and speaks it. */
  readonly isEcho: boolean;
  /** How many conversations it is inside of. */
  readonly depth: number;
  /** Whose conversation it is in, where the row above is in another. */
  readonly heading: Sentence | null;
  /** A call and its result that are neighbours are drawn as one. */
  readonly joins: 'next' | 'previous' | null;
  /** A call's result, or a result's call, where that is a step of its own. */
  readonly pair: StepRef | null;
  readonly findings: Slice<Pick<Finding, 'code' | 'title' | 'severity' | 'mute'>>;
  readonly flows: Slice<FlowBrief>;
}

export interface OutlineQuery extends FocusQuery {
  /** The step to locate. It is listed even if the filter hides it. */
  readonly step?: string | undefined;
  readonly offset: number;
  readonly count: number;
}

export interface Outline {
  readonly total: number;
  readonly rows: readonly OutlineRow[];
  readonly selectedIndex: number | null;
  /** The step that was asked for, if it is listed only for that reason. */
  readonly keptStepId: string | null;
}

const OVERLAYS = { bypasses: true, failures: true, provenance: true } as const;
const MOST_FINDINGS = 6;

const isResultOf = (call: Line | undefined, result: Line | undefined): boolean =>
  call?.row.step.kind === 'toolCallRequest' &&
  result?.row.step.kind === 'toolCallResult' &&
  call.thread === result.thread &&
  indexOf(result.row.member.session)
    .causes.get(result.row.step.id)
    ?.some(({ role, from }) => role === 'result' && from === call.row.step.id) === true;

function headingOf(members: readonly KeyedSession[], { thread, row }: Line): Sentence | null {
  if (thread.tool) return thread.tool.tool === null ? ['Within a tool call'] : ['Within ', quote(thread.tool.tool)];
  const { subagent } = holderOf(members, row.member);
  return subagent && ['Subagent ', subagent];
}

function outlineRow(
  members: readonly KeyedSession[],
  focus: Focus,
  line: Line,
  above?: Line,
  below?: Line,
): OutlineRow {
  const family = familyIndex(members);
  const { step, member, index } = line.row;
  const { causes, effects, findings } = indexOf(member.session);
  const afterDeny = causes.get(step.id)?.some((edge) => reportsDeniedRun(family, edge)) === true;
  const { agent } = member.session;
  const pair = scriptOf(members).lines[line.result ?? line.call ?? -1]?.row;
  return {
    ...cardFacts({ family, focus, overlays: OVERLAYS }, line.row, afterDeny),
    enforcement: step.enforcement,
    execution: step.execution,
    startTimeUnixNano: step.startTimeUnixNano,
    place: line.place,
    position: index,
    agent: quoteOrNull(step.agent ?? (agent?.fromService ? null : agent?.name)),
    speakers: step.speakers ?? [],
    asksForTools: effects.get(step.id)?.some(({ role }) => role === 'requested') === true,
    isEcho: isEcho(member.session, step),
    depth: line.thread.depth,
    heading: line.thread === above?.thread ? null : headingOf(members, line),
    joins: isResultOf(line, below) ? 'next' : isResultOf(above, line) ? 'previous' : null,
    pair: pair ? stepRef(pair) : null,
    findings: slice(
      findings.get(step.id) ?? [],
      ({ code, title, severity, mute }) => ({ code, title, severity, mute }),
      {
        offset: 0,
        limit: MOST_FINDINGS,
      },
    ),
    flows: flowBriefs(members, step.id, false),
  };
}

const shown = memoByOwner<Focus, readonly Line[]>(2);

/** A window of a family's conversation, filtered as the graph is. */
export function conversationOutline(members: readonly KeyedSession[], query: OutlineQuery): Outline {
  const script = scriptOf(members);
  const focus = focusOn(members, query);
  const selected = script.lineOf.get(query.step ?? '');
  const keptStepId = selected && focus.stateOf(selected.row.step.id) === 'hidden' ? selected.row.step.id : null;
  const lines = shown(focus, keptStepId ?? '', () =>
    script.lines.filter(({ row: { step } }) => step.id === keptStepId || focus.stateOf(step.id) !== 'hidden'),
  );
  const { offset, count } = query;
  return {
    total: lines.length,
    rows: lines
      .slice(offset, offset + count)
      .map((line, at) => outlineRow(members, focus, line, lines[offset + at - 1], lines[offset + at + 1])),
    selectedIndex: selected ? lines.indexOf(selected) : null,
    keptStepId,
  };
}
