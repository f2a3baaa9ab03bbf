import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { api, unwrap } from '#shared/api.ts';
import { reload } from './reload.ts';

interface LiveSessionProps {
  readonly sessionKey: string;
  /** The revision that the page opened with. */
  readonly opened: string;
}

/** Reloads what the page shows of a session, but only when that session or one of its subagents has changed. */
export function LiveSession({ sessionKey, opened }: LiveSessionProps): null {
  const client = useQueryClient();
  const { data } = useQuery({
    queryKey: ['live', 'session', sessionKey],
    queryFn: () => unwrap(api.sessions[':key'].revision.$get({ param: { key: encodeURIComponent(sessionKey) } })),
    gcTime: 0,
  });
  const revision = data?.revision;
  const shown = useRef(opened);

  useEffect(() => {
    if (revision === undefined || revision === shown.current) return;
    shown.current = revision;
    // Windows that were scrolled past belong to the old layout. The inspector may be on a subagent's key.
    client.removeQueries({ queryKey: ['session'], type: 'inactive' });
    void reload(client, ['session']);
  }, [client, revision]);
  return null;
}
