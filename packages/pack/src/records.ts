import { hash } from 'node:crypto';
import { formatBytes, formatCount } from '@acs/text';
import type { Member } from './archive.ts';
import { originSchema, PACK_LIMITS, parseAs, type RecordOrigin } from './format.ts';
import { refusal } from './problem.ts';

export interface PackedRecord {
  /** In records.jsonl, from 1. */
  readonly line: number;
  readonly body: string;
  readonly origin: RecordOrigin;
}

const NEWLINE = 0x0a;

export async function* linesOf(member: Member, limit: number): AsyncGenerator<string, undefined> {
  let pieces: Buffer[] = [];
  let size = 0;
  for await (const chunk of member.bytes()) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start);
      const piece = chunk.subarray(start, end < 0 ? chunk.length : end);
      pieces.push(piece);
      size += piece.length;
      if (size > limit) throw refusal(member.name, `a line is longer than the limit of ${formatBytes(limit)}`);
      if (end < 0) break;
      yield Buffer.concat(pieces).toString();
      [pieces, size, start] = [[], 0, end + 1];
    }
  }
  if (size > 0) throw refusal(member.name, 'its last line is cut off');
}

/** Each record with its origin, which must state that record's hash. */
export async function* readRecords(records: Member, origins: Member): AsyncGenerator<PackedRecord> {
  const originLines = linesOf(origins, PACK_LIMITS.descriptionBytes);
  let line = 0;
  try {
    for await (const body of linesOf(records, PACK_LIMITS.recordBytes)) {
      line++;
      const origin = parseAs(originSchema, (await originLines.next()).value ?? '');
      if (origin?.sha256 !== hash('sha256', body))
        throw refusal(records.name, `line ${formatCount(line)} is not the record that ${origins.name} describes`);
      yield { line, body, origin };
    }
    if (!(await originLines.next()).done) throw refusal(origins.name, `it has more lines than ${records.name}`);
  } finally {
    await originLines.return(undefined);
  }
}
