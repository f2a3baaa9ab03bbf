/** A stamp that differs after any change, or `null` while the stream is down. */
export type OnStamp = (stamp: string | null) => void;

const NAME = 'acs-console-live';
const RECONNECT_MS = 5000;

/** Resolves when the signal aborts. */
function listen(onStamp: OnStamp, signal: AbortSignal): Promise<void> {
  let stream: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const connect = (): void => {
    stream = new EventSource('/api/v1/live');
    stream.addEventListener('sessions', (event) => onStamp(event.data));
    stream.addEventListener('error', () => {
      onStamp(null);
      // The browser reconnects by itself, except after an error status.
      if (stream?.readyState === EventSource.CLOSED) timer = setTimeout(connect, RECONNECT_MS);
    });
  };
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    connect();
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      stream?.close();
      resolve();
    });
  });
}

/**
 * A browser allows six connections to a host, so the visible tabs elect one to hold the stream and tell the others.
 * A hidden tab, which may be frozen at any time, stands down. Plain HTTP beyond loopback has no locks, and there each
 * visible tab holds its own. Returns the way to stop.
 */
export function subscribe(onStamp: OnStamp): () => void {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = (event) => onStamp(event.data);
  let term = new AbortController();

  const share: OnStamp = (stamp) => {
    onStamp(stamp);
    channel.postMessage(stamp);
  };
  const stand = (): void => {
    term.abort();
    if (document.hidden) return;
    term = new AbortController();
    const { signal } = term;
    if (isSecureContext) navigator.locks.request(NAME, { signal }, () => listen(share, signal)).catch(() => {});
    else void listen(share, signal);
  };

  stand();
  document.addEventListener('visibilitychange', stand);
  return () => {
    document.removeEventListener('visibilitychange', stand);
    term.abort();
    channel.close();
  };
}
