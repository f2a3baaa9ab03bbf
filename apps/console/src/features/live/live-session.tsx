import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { api, unwrap } from '#lib/api.ts';

/** Reloads what the page shows of a session, but only when that session or one of its subagents has changed. */
export function LiveSession({ sessionKey }: { readonly sessionKey: string }): null {
  const client = useQueryClient();
  const { data } = useQuery({
    queryKey: ['live', 'session', sessionKey],
    queryFn: () => unwrap(api.sessions[':key'].revision.$get({ param: { key: encodeURIComponent(sessionKey) } })),
    gcTime: 0,
  });
  const revision = data?.revision;
  const shown = useRef(revision);

  useEffect(() => {
    const changed = shown.current !== undefined && shown.current !== revision;
    shown.current = revision;
    if (!changed) return;
    // Windows that were scrolled past belong to the old layout. The inspector may be on a subagent's key.
    client.removeQueries({ queryKey: ['session'], type: 'inactive' });
    void client.invalidateQueries({ queryKey: ['session'] });
  }, [client, revision]);
  return null;
}
