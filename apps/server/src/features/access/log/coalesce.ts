import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';

/** Writes, unless the same subject was written within `windowMs`. `skipped` is how many the last write stood for. */
export type Coalesce = (subject: unknown, windowMs: number, write: (skipped: number) => Promise<void>) => Promise<void>;

/** A repeat waits for the entry that covers it, and a failed write covers nothing. */
export function createCoalesce(now: () => number): Coalesce {
  const recent = new LRUCache<string, { at: number; skipped: number; written: Promise<void> }>({ max: 20_000 });
  return (subject, windowMs, write) => {
    const key = hash('sha256', JSON.stringify(subject), 'base64');
    const earlier = recent.get(key);
    if (earlier && Math.abs(now() - earlier.at) < windowMs) {
      earlier.skipped++;
      return earlier.written;
    }
    const written = write(earlier?.skipped ?? 0);
    recent.set(key, { at: now(), skipped: 0, written });
    written.catch(() => recent.delete(key));
    return written;
  };
}
