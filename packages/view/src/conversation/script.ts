import type { EdgeRole, Step } from '@acs/model';
import { familyIndex } from '../family/family.ts';
import { memoByOwner } from '../family/memo.ts';
import { type Row, subagentLinks } from '../family/order.ts';
import { indexOf, type KeyedSession } from '../family/session-index.ts';

/** A conversation inside another: a subagent's session, or what ran below a tool's span. */
interface Thread {
  readonly depth: number;
  /** `null` for a session's own. */
  readonly tool: Step | null;
}

export interface Line {
  readonly place: number;
  readonly row: Row;
  readonly thread: Thread;
  /** For a tool's call, the place of the last step below its span: its result comes only then. Otherwise its own. */
  readonly end: number;
  /** For a tool's call, the place of the step that ACS records for its result. */
  readonly result?: number;
  /** For that step, the place of its call. */
  readonly call?: number | undefined;
}

/** The steps of a family in the order in which a conversation is read. */
export interface Script {
  readonly lines: readonly Line[];
  readonly lineOf: ReadonlyMap<string, Line>;
}

type Draft = Omit<Line, 'end' | 'result'> & {
  result?: number;
  end: number;
  readonly parent: Draft | undefined;
  inner?: Thread;
};

/** Unlike the graph, it never interleaves sessions: each subagent speaks whole, where it was started. */
function writeScript(members: readonly KeyedSession[]): Script {
  const { rowOf } = familyIndex(members);
  const { spawns, returns } = subagentLinks(members);
  const lineOf = new Map<string, Draft>();
  const lines: Draft[] = [];
  const begun = new Set<KeyedSession>();
  const open: { readonly member: KeyedSession; readonly thread: Thread; next: number }[] = [];

  function begin(member: KeyedSession | undefined, depth: number): boolean {
    if (!member || begun.has(member)) return false;
    begun.add(member);
    open.push({ member, thread: { depth, tool: null }, next: 0 });
    return true;
  }
  function add(row: Row, own: Thread): Draft {
    const causes = (wanted: EdgeRole): Draft[] =>
      indexOf(row.member.session)
        .causes.get(row.step.id)
        ?.flatMap(({ role, from }) => (role === wanted && lineOf.get(from)) || []) ?? [];
    const [call] = row.step.kind === 'toolCallResult' ? causes('result') : [];
    if (call) call.result ??= lines.length;
    // A hook inside the tool puts the result's span below the call's.
    const parent = call ? call.parent : causes('contains').find(({ row: { step } }) => step.runtime);
    if (parent?.row.step.kind === 'toolCallRequest')
      parent.inner ??= { depth: parent.thread.depth + 1, tool: parent.row.step };
    const place = lines.length;
    const line = { place, row, thread: parent?.inner ?? parent?.thread ?? own, end: place, call: call?.place, parent };
    lines.push(line);
    lineOf.set(row.step.id, line);
    return line;
  }

  for (const [index, member] of members.entries()) {
    begin(member, Math.min(index, 1));
    for (let top = open.at(-1); top; top = open.at(-1)) {
      const row = rowOf.get(top.member.session.steps[top.next]?.id ?? '');
      if (!row) open.pop();
      else if (!begin(returns.get(row.step.id), top.thread.depth + 1)) {
        top.next += 1;
        const { thread } = add(row, top.thread);
        begin(spawns.get(row.step.id), thread.depth + 1);
      }
    }
  }
  for (const line of lines.toReversed()) {
    if (line.parent) line.parent.end = Math.max(line.parent.end, line.end);
    if (line.row.step.kind !== 'toolCallRequest') line.end = line.place;
  }
  return { lines, lineOf };
}

const scripts = memoByOwner<readonly KeyedSession[], Script>(1);

export const scriptOf = (members: readonly KeyedSession[]): Script => scripts(members, '', () => writeScript(members));
