import { useQueryClient } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { ApiError } from '#shared/api.ts';

const SignInPage = lazy(async () => ({ default: (await import('./sign-in-page.tsx')).SignInPage }));

/**
 * Puts the sign-in page in the app's place once the server refuses any call as signed out. The address never changes,
 * so the link that was opened is the link that opens afterwards.
 */
export function SignInGate({ children }: { readonly children: ReactNode }): ReactNode {
  const client = useQueryClient();
  const [isSignedOut, setSignedOut] = useState(false);
  useEffect(() => {
    const check = (error: unknown): void => {
      if (error instanceof ApiError && error.status === 401) setSignedOut(true);
    };
    const stops = [
      client.getQueryCache().subscribe(({ query }) => check(query.state.error)),
      client.getMutationCache().subscribe(({ mutation }) => check(mutation?.state.error)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [client]);
  return isSignedOut ? (
    <Suspense>
      <SignInPage />
    </Suspense>
  ) : (
    children
  );
}
