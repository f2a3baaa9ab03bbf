import { escapeText, plural } from '@acs/text';
import { useMutation, useQuery } from '@tanstack/react-query';
import { CircleUser, LogOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { drafts } from '#lib/use-draft.ts';
import { api, unwrap } from '#shared/api.ts';
import { meQuery } from '#shared/me.ts';
import { Button, buttonClass } from '#ui/button.tsx';
import { onDemand } from '#ui/on-demand.tsx';
import { Popover } from '#ui/popover.tsx';
import { errorText } from '#ui/states.tsx';
import { Untrusted } from '#ui/untrusted.tsx';
import { tellOfSignOut } from './other-windows.ts';
import { askForCredentialsNextTime } from './provider-trip.ts';

const Confirm = onDemand(null, async () => (await import('#ui/confirm.tsx')).Confirm);

/** Absent on a console that needs no sign-in. */
export function SignOutButton(): ReactNode {
  const { data: me } = useQuery(meQuery);
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => unwrap(api['sign-in'].$delete()),
    onSuccess() {
      drafts.clear();
      askForCredentialsNextTime();
      tellOfSignOut();
      // Reloading drops the evidence that the page holds in memory.
      window.location.reload();
    },
  });
  const [unsaved, setUnsaved] = useState(0);
  const signOut = (): void => (drafts.count() > 0 ? setUnsaved(drafts.count()) : mutate());
  if (!me?.signedIn) return null;
  const face = (
    <>
      <CircleUser aria-hidden size={14} className="shrink-0" />
      <span className="sr-only">Signed in as </span>
      <bdi className="max-w-32 truncate max-[1500px]:sr-only">{escapeText(me.name)}</bdi>
    </>
  );
  return (
    <div className="flex items-center">
      {error && (
        <span role="alert" className="text-deny text-sm">
          Still signed in. {errorText(error)}
        </span>
      )}
      <Popover kind="dialog" name="Account" face={face} className={buttonClass({ variant: 'ghost', size: 'sm' })}>
        <dl className="grid w-64 grid-cols-[auto_1fr] gap-x-3 gap-y-1 [&_dt]:text-muted">
          <dt>Name</dt>
          <dd className="min-w-0">
            <Untrusted value={me.name} variant="wrap" />
          </dd>
          <dt>Roles</dt>
          <dd>{me.roles.join(', ')}</dd>
          <dt>Tenants</dt>
          <dd className="wrap-anywhere">{me.tenants === 'all' ? 'all' : me.tenants.join(', ')}</dd>
        </dl>
      </Popover>
      <Button variant="ghost" size="sm" icon={LogOut} title="Sign out" disabled={isPending} onClick={signOut}>
        <span className="max-[1500px]:sr-only">Sign out</span>
      </Button>
      {unsaved > 0 && (
        <Confirm
          title="Sign out?"
          action="Discard and sign out"
          call={{ error, isPending }}
          onConfirm={mutate}
          onClose={() => setUnsaved(0)}
        >
          <p>You have unsaved text in {plural(unsaved, 'form')}. Signing out deletes it from this browser.</p>
        </Confirm>
      )}
    </div>
  );
}
