import { hash } from 'node:crypto';
import type { Said } from '@acs/frameworks';

export interface Message extends Said {
  /** Equal for equal messages. A long text is a slow key. */
  readonly digest: string;
}

const held = new Map<string, WeakRef<Message>>();
const released = new FinalizationRegistry<string>((digest) => {
  if (held.get(digest)?.deref() === undefined) held.delete(digest);
});

/** Every model call repeats the history. Its witnesses share each message, for as long as any of them lives. */
export function shared(said: Said): Message {
  const { speaker, id, tool, isPartial, isCut, hasBinary, text } = said;
  const digest = hash('sha256', JSON.stringify([speaker, id, tool, isPartial, isCut, hasBinary]) + text, 'base64');
  const known = held.get(digest)?.deref();
  if (known) return known;
  const message = { ...said, digest };
  held.set(digest, new WeakRef(message));
  released.register(message, digest);
  return message;
}
