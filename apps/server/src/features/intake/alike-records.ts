import { hash } from 'node:crypto';
import { type HideContent, hasMarks, type ReadItem, withoutSalt } from '@acs/formats';
import type { Party } from '@acs/model';
import { type Store, sessionKey } from '@acs/store';

/** Gives those of a batch that the store has, besides the ones already known to be `held`. */
type FindAlike = (party: Party | null, items: readonly ReadItem[], held: ReadonlySet<ReadItem>) => Promise<ReadItem[]>;

const formOf = (party: Party | null, body: string): string => hash('sha256', `${party}:${withoutSalt(body)}`, 'base64');

/**
 * Another console salted its hashes differently, so its pack's records with values left out are told by their text.
 * One finder serves one pack: it reads a session once, and each stored record answers for one of the pack's.
 */
export function alikeFinder(store: Store, tenant: string, hideContent: HideContent): FindAlike {
  const sessions = new Map<string, Map<string, number>>();

  async function formsIn(sessionId: string): Promise<Map<string, number>> {
    const forms = new Map<string, number>();
    // What cannot be read is not held, and the pack may be here to repair it.
    for await (const block of store.readIntact([tenant], sessionKey(tenant, sessionId)))
      for (const { party, body } of block)
        for (const form of new Set([formOf(party, body), formOf(party, hideContent(body).body)]))
          forms.set(form, (forms.get(form) ?? 0) + 1);
    return forms;
  }

  return async (party, items, held) => {
    const marked = items.flatMap((item) => (item.type === 'record' && hasMarks(item) ? [item] : []));
    const unknown = marked.filter((item) => !held.has(item));
    for (const { sessionId } of unknown)
      if (!sessions.has(sessionId)) sessions.set(sessionId, await formsIn(sessionId));

    const claim = ({ sessionId, content, parts }: (typeof marked)[number]): boolean => {
      const forms = sessions.get(sessionId);
      if (!forms?.size) return false;
      const form = formOf(party, parts.marks?.hidden === undefined ? content : hideContent(content).body);
      const left = forms.get(form) ?? 0;
      forms.set(form, left - 1);
      return left > 0;
    };
    for (const item of marked) if (held.has(item)) claim(item);
    return unknown.filter(claim);
  };
}
