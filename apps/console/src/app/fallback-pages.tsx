import { type ErrorComponentProps, Link } from '@tanstack/react-router';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '#ui/button.tsx';
import { Empty, Failed } from '#ui/states.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';

export function NotFoundPage(): ReactNode {
  usePageTitle('Page not found');
  return (
    <Empty
      as="h1"
      icon={Compass}
      title="Page not found"
      action={
        <Link to="/" className={buttonClass()}>
          Go to the sessions
        </Link>
      }
    >
      The console has no page at this address.
    </Empty>
  );
}

/** Reloading also cures the commonest cause: a script that an upgrade of the server has replaced. */
export function ErrorPage({ error }: ErrorComponentProps): ReactNode {
  usePageTitle('Error');
  return <Failed what="this page" error={error} onRetry={() => window.location.reload()} />;
}
