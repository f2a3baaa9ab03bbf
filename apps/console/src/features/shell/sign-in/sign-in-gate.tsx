import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { ApiError } from '#shared/api.ts';
import { meQuery } from '#shared/me.ts';
import { onDemand } from '#ui/on-demand.tsx';
import { onSignOutElsewhere } from './other-windows.ts';

const SignInPage = onDemand('the sign-in page', async () => (await import('./sign-in-page.tsx')).SignInPage);

/**
 * Puts the sign-in page in the app's place once the server refuses any call as signed out, or another window
 * signs out. The address never changes, so the link that was opened is the link that opens afterwards.
 */
export function SignInGate({ children }: { readonly children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const [isSignedOut, setSignedOut] = useState(false);
  // A window that was left alone makes no call, and may be showing revealed content.
  const { data: me } = useQuery({
    ...meQuery,
    refetchOnWindowFocus: ({ state }) => (state.data?.signedIn ? 'always' : false),
  });
  const person = useRef(me?.id);
  useEffect(() => {
    person.current ??= me?.id;
    // Someone else has signed in, in another window.
    if (me && me.id !== person.current) window.location.reload();
  }, [me]);
  useEffect(() => {
    const check = (error: unknown): void => {
      if (error instanceof ApiError && error.status === 401) setSignedOut(true);
    };
    const stops = [
      client.getQueryCache().subscribe(({ query }) => check(query.state.error)),
      client.getMutationCache().subscribe(({ mutation }) => check(mutation?.state.error)),
      onSignOutElsewhere(() => {
        setSignedOut(true);
        // As in the window that signed out, this drops what the page holds in memory.
        window.location.reload();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [client]);
  return isSignedOut ? <SignInPage /> : children;
}
