import { StringDecoder } from 'node:string_decoder';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { Refusal } from '../refusal/limits.ts';
import { HEAD_BYTES, wrongKindOfFile } from '../refusal/mistakes.ts';
import { gunzip } from './gunzip.ts';

/**
 * A file's text as UTF-8 bytes, whatever its compression and byte-order mark.
 * UTF-8 is passed on undecoded, so that an invalid byte costs its own line and is never replaced.
 */
export function utf8Chunks(source: AsyncIterable<Uint8Array>): AsyncIterable<Buffer> {
  const plain = byHead(source, (head, all) => (head[0] === 0x1f && head[1] === 0x8b ? gunzip(all) : all));
  return byHead(plain, (head, all) => {
    const mistake = wrongKindOfFile(head);
    if (mistake) throw new Refusal(mistake);
    const encoding = getEncoding(head, { defaultEncoding: 'utf-8', maxBytes: 3 });
    return encoding === 'UTF-8' ? all : fromUtf16(all, encoding === 'UTF-16BE');
  });
}

/** Lets `choose` see the first bytes and decide how all of them are read. */
async function* byHead(
  source: AsyncIterable<Uint8Array>,
  choose: (head: Buffer, all: AsyncIterable<Buffer>) => AsyncIterable<Buffer>,
): AsyncGenerator<Buffer> {
  const iterator = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  let ended = false;
  let failure: { readonly error: unknown } | undefined;
  try {
    while (!ended && head.length < HEAD_BYTES) {
      const next = await iterator.next();
      if (next.done) ended = true;
      else head = Buffer.concat([head, next.value]);
    }
  } catch (error) {
    failure = { error };
  }
  async function* all(): AsyncGenerator<Buffer> {
    yield head;
    if (failure) throw failure.error;
    while (!ended) {
      const { done, value } = await iterator.next();
      if (done) return;
      yield Buffer.from(value.buffer, value.byteOffset, value.byteLength);
    }
  }
  try {
    yield* choose(head, all());
  } finally {
    await iterator.return?.();
  }
}

/** Half a surrogate pair has no UTF-8 form. A decoder would replace it; its JSON escape keeps it. */
async function* fromUtf16(chunks: AsyncIterable<Buffer>, isBigEndian: boolean): AsyncGenerator<Buffer> {
  const decoder = new StringDecoder('utf16le');
  const toUtf8 = (text: string): Buffer =>
    Buffer.from(text.replace(/\p{Cs}/gu, (half) => JSON.stringify(half).slice(1, -1)));
  let oddByte: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes = Buffer.concat([oddByte, chunk]);
    const units = bytes.subarray(0, bytes.length - (bytes.length % 2));
    oddByte = bytes.subarray(units.length);
    yield toUtf8(decoder.write(isBigEndian ? units.swap16() : units));
  }
  yield Buffer.concat([toUtf8(decoder.end()), oddByte]);
}
