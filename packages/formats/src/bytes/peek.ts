interface Peeked {
  /** At least as many bytes as were asked for, unless the source ended or failed before. */
  readonly head: Buffer;
  /** All the bytes, from the first. A failure of the source is thrown here, after the bytes that came before it. */
  readonly bytes: AsyncIterable<Uint8Array>;
  /** For a caller that may never begin to read `bytes`. One that begins closes the source by stopping. */
  close(): Promise<void>;
}

/**
 * Not it-peekable, which sees one chunk of any length and cannot close its source, nor `Readable.unshift`, which drops
 * the bytes it holds when the source fails.
 */
export async function peek(source: AsyncIterable<Uint8Array>, length: number): Promise<Peeked> {
  const rest = source[Symbol.asyncIterator]();
  const failures: unknown[] = [];
  let head = Buffer.alloc(0);
  try {
    while (head.length < length) {
      const next = await rest.next();
      if (next.done) break;
      head = Buffer.concat([head, next.value]);
    }
  } catch (error) {
    failures.push(error);
  }
  const close = async (): Promise<void> => void (await rest.return?.());
  async function* bytes(): AsyncGenerator<Uint8Array> {
    try {
      yield head;
      if (failures.length > 0) throw failures[0];
      yield* { [Symbol.asyncIterator]: () => rest };
    } finally {
      await close();
    }
  }
  return { head, bytes: bytes(), close };
}
