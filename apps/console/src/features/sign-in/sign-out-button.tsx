import { useMutation, useQuery } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, unwrap } from '#lib/api.ts';
import { Button } from '#ui/button.tsx';
import { errorText } from '#ui/states.tsx';

/** Absent on a console that needs no sign-in. */
export function SignOutButton(): ReactNode {
  const { data } = useQuery({ queryKey: ['sign-in'], queryFn: () => unwrap(api['sign-in'].$get()) });
  // Reloading drops the evidence that the page holds in memory.
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => unwrap(api['sign-in'].$delete()),
    onSuccess: () => window.location.reload(),
  });
  if (!data?.signedIn) return null;
  return (
    <>
      {error && (
        <span role="alert" className="text-deny text-sm">
          Still signed in. {errorText(error)}
        </span>
      )}
      <Button variant="ghost" size="sm" icon={LogOut} disabled={isPending} onClick={() => mutate()}>
        Sign out
      </Button>
    </>
  );
}
