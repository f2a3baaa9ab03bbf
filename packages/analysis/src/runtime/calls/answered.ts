import type { MessageCall } from '@acs/model';
import { addTo, NONE, pairKey } from '../../base/lists.ts';
import type { Activity, Call } from '../base/activity.ts';

const BY_ID = 'id ';

/** The keys under which a reply and its call meet, by what each of the two states. */
function replyKeys({ id, tool }: MessageCall): readonly string[] {
  if (tool === null) return id === null ? NONE : [BY_ID + id];
  return [`tool ${tool}`, id === null ? `only ${tool}` : pairKey(id, tool)];
}

function callKeys({ id, tool }: MessageCall): readonly string[] {
  if (tool === null) return id === null ? NONE : [BY_ID + id];
  return id === null ? [`tool ${tool}`] : [BY_ID + id, `only ${tool}`, pairKey(id, tool)];
}

/** How many replies a model's input holds under each key. A span holds them all, and log events one each. */
function repliesIn({ witnesses }: Activity): Map<string, number> {
  const most = new Map<string, number>();
  const logged = new Map<string, number>();
  for (const { reading, isLogEvent } of witnesses) {
    const counts = isLogEvent ? logged : new Map<string, number>();
    for (const key of (reading?.replies ?? NONE).flatMap(replyKeys)) {
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      most.set(key, Math.max(most.get(key) ?? 0, count));
    }
  }
  return most;
}

/**
 * Marks the calls to which a later model input holds a reply. Ids repeat and so does history, so a reply that names
 * its tool must be one more than the asking model had already seen.
 */
export function markAnswered(asked: ReadonlyMap<Activity, readonly Call[]>): void {
  const open = new Map<string, { readonly call: Call; readonly needs: number }[]>();
  for (const [model, calls] of asked) {
    const replies = repliesIn(model);
    for (const [key, count] of replies) {
      const waiting = open.get(key) ?? [];
      for (let last = waiting.at(-1); last && last.needs <= count; last = waiting.at(-1)) {
        last.call.isAnswered = true;
        waiting.pop();
      }
    }
    const added = calls.flatMap((call) =>
      callKeys(call).map((key) => {
        const needs = key.startsWith(BY_ID) ? 1 : (replies.get(key) ?? 0) + 1;
        replies.set(key, needs);
        return { key, call, needs };
      }),
    );
    for (const each of added.reverse()) addTo(open, each.key, each);
  }
}
