import type { MessageCall, Reply } from '@acs/model';
import { addTo, NONE, pairKey } from '../../base/lists.ts';
import type { Activity, Call } from '../base/activity.ts';

/** The keys under which a reply and its call meet, by what each of the two states. */
function replyKeys({ id, tool }: MessageCall): readonly string[] {
  if (tool === null) return id === null ? NONE : [`id ${id}`];
  return [`tool ${tool}`, id === null ? `only ${tool}` : pairKey(id, tool)];
}

function callKeys({ id, tool }: MessageCall): readonly string[] {
  if (tool === null) return id === null ? NONE : [`id ${id}`];
  return id === null ? [`tool ${tool}`] : [`id ${id}`, `only ${tool}`, pairKey(id, tool)];
}

/** How many of a model's replies that pass a test lie under each key. A span holds them all, and log events one each. */
function repliesIn({ witnesses }: Activity, test: (reply: Reply) => boolean): Map<string, number> {
  const most = new Map<string, number>();
  const logged = new Map<string, number>();
  for (const { reading, isLogEvent } of witnesses) {
    const counts = isLogEvent ? logged : new Map<string, number>();
    for (const key of (reading?.replies ?? NONE).filter(test).flatMap(replyKeys)) {
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      most.set(key, Math.max(most.get(key) ?? 0, count));
    }
  }
  return most;
}

/**
 * Marks the calls to which a later model input holds a reply. Ids repeat and so does history, which may also be
 * trimmed. So a reply must be new to its input, or one more than the asking model had already seen.
 */
export function markAnswered(asked: ReadonlyMap<Activity, readonly Call[]>): void {
  const open = new Map<string, { readonly call: Call; readonly needs: number }[]>();
  for (const [model, calls] of asked) {
    const replies = repliesIn(model, () => true);
    const fresh = repliesIn(model, ({ isOld }) => !isOld);
    for (const [key, count] of replies) {
      const waiting = open.get(key) ?? [];
      let left = fresh.get(key) ?? 0;
      for (let last = waiting.at(-1); last && (left-- > 0 || last.needs <= count); last = waiting.at(-1)) {
        last.call.isAnswered = true;
        waiting.pop();
      }
    }
    const added = calls.flatMap((call) =>
      callKeys(call).map((key) => {
        const needs = (replies.get(key) ?? 0) + 1;
        replies.set(key, needs);
        return { key, call, needs };
      }),
    );
    for (const each of added.reverse()) addTo(open, each.key, each);
  }
}
