import { hash } from 'node:crypto';
import { decodeRecord, placeholderOf } from '@acs/formats';
import { type Evidence, quote } from '@acs/model';
import type { Contents, Delivered, PackFile, RecordOrigin, WithheldField, Write } from '@acs/pack';
import { recordFields } from '@acs/view';
import { printableJson } from '../../platform/json-text.ts';

/** Writes one line of a JSON Lines file. */
export type Put = (name: PackFile, value: unknown) => Promise<void>;

export const putBy =
  (write: Write): Put =>
  (name, value) =>
    write(name, `${printableJson(JSON.stringify(value))}\n`);

interface RecordWriter {
  /** Takes the records of one session, in order of arrival. */
  session(number: number): (evidence: Evidence, packed: string) => Promise<void>;
  summary(): Pick<Contents, 'deliveries' | 'withheld'> & { records: number; recordsWithoutContent: number };
}

const LISTED = 40;

/** Groups for the report: the first few in full, and of the others only that they exist. */
function groups<T>(): { add(key: unknown[], next: (old?: T) => T): void; some(): { items: T[]; total: number } } {
  const listed = new Map<string, T>();
  const others = new Set<string>();
  return {
    add(parts, next) {
      const key = JSON.stringify(parts);
      if (listed.has(key) || listed.size < LISTED) listed.set(key, next(listed.get(key)));
      else others.add(hash('sha1', key, 'binary'));
    },
    some: () => ({ items: [...listed.values()], total: listed.size + others.size }),
  };
}

function withheldIn(body: string): { field: string | null; why: string }[] {
  const [secret, content] = [placeholderOf(body, 'withheld'), placeholderOf(body, 'hidden')];
  if (secret === null && content === null) return [];
  return recordFields(decodeRecord(body)).flatMap(({ key, withheld, value }) => {
    const why =
      withheld ?? (content && value?.includes(content) ? 'content' : secret && value?.includes(secret) && 'part');
    return why ? { field: key, why } : [];
  });
}

export function createRecordWriter(write: Write): RecordWriter {
  const put = putBy(write);
  const deliveries = groups<Delivered>();
  const withheld = groups<WithheldField>();
  let records = 0;
  let recordsWithoutContent = 0;

  return {
    session(session) {
      const copies = new Map<string, number>();
      return async ({ body, sha256: storedSha256, source, file, line, party, receivedAt }, packed) => {
        records++;
        if (packed !== body) recordsWithoutContent++;
        const copy = copies.get(`${party}:${storedSha256}`) ?? 0;
        copies.set(`${party}:${storedSha256}`, copy + 1);
        const sha256 = packed === body ? storedSha256 : hash('sha256', packed);
        const received = new Date(receivedAt).toISOString();
        const origin = { session, sha256, storedSha256, copy, source, file, line, party, receivedAt: received };
        await write('records.jsonl', `${packed}\n`);
        await put('origins.jsonl', origin satisfies RecordOrigin);
        deliveries.add([source, file, party], (old) => ({
          source,
          file,
          party,
          count: (old?.count ?? 0) + 1,
          first: Math.min(old?.first ?? receivedAt, receivedAt),
          last: Math.max(old?.last ?? receivedAt, receivedAt),
        }));
        for (const { field, why } of withheldIn(packed)) {
          await put('withheld.jsonl', { session, line: records, record: storedSha256, field, why });
          withheld.add([field && quote(field), why], (old) => ({ field, why, count: (old?.count ?? 0) + 1 }));
        }
      };
    },
    summary: () => ({ records, recordsWithoutContent, deliveries: deliveries.some(), withheld: withheld.some() }),
  };
}
