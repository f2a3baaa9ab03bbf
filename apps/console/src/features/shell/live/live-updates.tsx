import { useQueryClient } from '@tanstack/react-query';
import { WifiOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { subscribe } from './change-stream.ts';
import { reload } from './reload.ts';

/** A reconnection takes about a second, and is not worth a warning. */
const DOWN_AFTER_MS = 4000;

/** Refetches every query whose key starts with `live` when a session changes, and says so if it cannot. */
export function LiveUpdates(): ReactNode {
  const client = useQueryClient();
  const [isDown, setDown] = useState(false);

  useEffect(() => {
    let latest: string | undefined;
    let handled: string | undefined;
    let isBusy = false;
    let timer: ReturnType<typeof setTimeout> | undefined;

    // One round at a time, so that steady traffic cannot keep cancelling a slow request.
    async function catchUp(): Promise<void> {
      isBusy = true;
      while (handled !== latest && !document.hidden) {
        handled = latest;
        await reload(client, ['live']);
      }
      isBusy = false;
    }

    const stop = subscribe((stamp) => {
      if (stamp === null) {
        timer ??= setTimeout(() => setDown(true), DOWN_AFTER_MS);
        return;
      }
      clearTimeout(timer);
      timer = undefined;
      setDown(false);
      latest = stamp;
      if (!isBusy) void catchUp();
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [client]);

  if (!isDown) return null;
  return (
    <span
      role="status"
      title="The console does not answer. Trying again."
      className="flex items-center gap-1.5 whitespace-nowrap text-ask text-sm"
    >
      <WifiOff aria-hidden size={13} />
      Live updates paused
    </span>
  );
}
