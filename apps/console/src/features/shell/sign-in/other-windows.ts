// A channel does not hear its own messages, so one serves this window both ways.
const channel = new BroadcastChannel('acs-console-sign-out');

export const tellOfSignOut = (): void => channel.postMessage(null);

/** Hidden windows hear it too, which hold no live stream. Returns the way to stop. */
export function onSignOutElsewhere(listener: () => void): () => void {
  channel.addEventListener('message', listener);
  return () => channel.removeEventListener('message', listener);
}
