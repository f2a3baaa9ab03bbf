import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { useEffect, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import { drafts } from '#lib/use-draft.ts';
import { stepQuery } from '#shared/detail-queries.ts';
import { useSelection } from '#shared/selection.ts';
import { sessionQuery } from '#shared/session-query.ts';

function onFocusChange(listener: () => void): () => void {
  const stop = new AbortController();
  // Between two controls the focus is on neither, so it is read once it has arrived.
  for (const type of ['focusin', 'focusout']) document.addEventListener(type, () => setTimeout(listener), stop);
  return () => stop.abort();
}

const isTyping = (): boolean => document.activeElement?.closest('form, input, [role="dialog"]') != null;

/**
 * A session may be absorbed into another, and a step joined to another, while the page is open or since its link was
 * made. The server answers for the old ids, so the address waits for whoever is typing: changing it draws the page
 * afresh, and their next letters would be taken as its keys.
 */
export function FollowMoves({ sessionKey }: { readonly sessionKey: string }): null {
  const navigate = useNavigate();
  const { stepId, sessionKey: holderKey } = useSelection();
  const session = useQuery(sessionQuery(sessionKey)).data;
  const { data: detail, isPending } = useQuery({
    ...stepQuery({ key: holderKey, step: stepId ?? '' }, sessionKey),
    enabled: stepId !== null,
  });
  const key = session?.item.key ?? sessionKey;
  const step = detail?.id ?? stepId;
  const holder = detail?.holder.sessionKey ?? holderKey;
  const waits = useSyncExternalStore(onFocusChange, isTyping) || (stepId !== null && isPending);
  // An old link that named no step goes on naming none. A page that was open keeps what it had selected.
  const wasHere = useRef(false);
  wasHere.current ||= session?.item.key === sessionKey;

  // A trace may move twice while one note is typed: into its conversation, and then into an ACS session.
  const keys = useRef(new Set([sessionKey]));
  useLayoutEffect(() => {
    const isOwn = detail?.holder.subagent === null;
    const present = isOwn ? detail.holder.sessionKey : key;
    for (const former of keys.current.add(present)) drafts.rename(former, present);
    if (detail) for (const former of [detail.at.step, ...detail.aliases]) drafts.rename(former, detail.id);
  }, [key, detail]);

  useEffect(() => {
    if (waits || (key === sessionKey && step === stepId && holder === holderKey)) return;
    const selection = { step: step ?? undefined, in: holder === key || holder === sessionKey ? undefined : holder };
    void navigate({
      to: '/sessions/$key',
      params: { key },
      search: (old: { step?: string }) => (old.step || wasHere.current ? { ...old, ...selection } : old),
      replace: true,
    });
  }, [navigate, waits, key, sessionKey, step, stepId, holder, holderKey]);
  return null;
}
