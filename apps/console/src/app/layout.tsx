import { Outlet } from '@tanstack/react-router';
import { Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';
import { Importer } from '#features/intake/import/importer.tsx';
import { SyncStatus } from '#features/intake/sources/sync-status.tsx';
import { LiveUpdates } from '#features/shell/live/live-updates.tsx';
import { SignOutButton } from '#features/shell/sign-in/sign-out-button.tsx';
import { Commands } from './commands.tsx';
import { MainNav } from './main-nav.tsx';
import { ThemeSwitch } from './theme-switch.tsx';

/** The window never scrolls: each page fills `main` and scrolls its own panes. */
export function Layout(): ReactNode {
  return (
    <div className="relative flex h-dvh flex-col overflow-clip">
      <header className="flex h-11 shrink-0 items-center gap-4 border-b bg-panel px-4">
        <span className="flex items-center gap-2 whitespace-nowrap font-semibold">
          <Waypoints aria-hidden size={15} />
          <span className="max-sm:sr-only">ACS Console</span>
        </span>
        <MainNav />
        <div className="ml-auto flex items-center gap-3">
          <LiveUpdates />
          <SyncStatus />
          <Commands />
          <ThemeSwitch />
          <span title="Every time in the console is in UTC" className="text-muted text-sm">
            UTC
          </span>
          <SignOutButton />
        </div>
      </header>
      <main className="flex min-h-0 flex-1 flex-col">
        <Importer>
          <Outlet />
        </Importer>
      </main>
    </div>
  );
}
