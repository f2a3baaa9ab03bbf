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

function sharedOne(said: Said): Message {
  const { speaker, id, tool, isPartial, isCut, hasBinary, text } = said;
  const digest = hash('sha256', JSON.stringify([speaker, id, tool, isPartial, isCut, hasBinary]) + text, 'base64');
  const known = held.get(digest)?.deref();
  if (known) return known;
  const message = { ...said, digest };
  held.set(digest, new WeakRef(message));
  released.register(message, digest);
  return message;
}

const isSame = (a: Said, b: Said): boolean =>
  a.text === b.text &&
  a.speaker === b.speaker &&
  a.id === b.id &&
  a.tool === b.tool &&
  a.isPartial === b.isPartial &&
  a.isCut === b.isCut &&
  a.hasBinary === b.hasBinary;

/** A shorter list is a prompt or an answer, and no history. */
const LEAST_HISTORY = 4;
let latest: WeakRef<readonly Message[]> | undefined;

/**
 * Every model call repeats the history. Its witnesses share each message, for as long as any of them lives. Most stand
 * where they stood in the call before, which saves hashing them.
 */
export function shared(all: readonly Said[]): readonly Message[] {
  const before = latest?.deref();
  const messages = all.map((said, at) => {
    const known = before?.[at];
    return known && isSame(known, said) ? known : sharedOne(said);
  });
  if (messages.length >= LEAST_HISTORY) latest = new WeakRef(messages);
  return messages;
}
