import { OtlpError, tooLarge } from './otlp-error.ts';

export interface Body {
  /** Left unfinished, not cancelled, on a refusal: cancelling would close the connection before the reply. */
  readonly chunks: AsyncIterator<Uint8Array>;
  /** As the sender declares it, if it does. */
  readonly length: number | null;
  /** Bytes of framing that do not count towards the limit on a request. */
  readonly framing: number;
}

/** Reads a body whole, and counts it against the memory budget until `use` is done with it. */
export type Intake = <T>(sender: string, body: Body, use: (bytes: Buffer) => Promise<T>) => Promise<T>;

export const BODY_DEADLINE_MS = 30_000;
/** The budget, in requests of the largest size. No sender gets more than half, so one cannot shut out the others. */
const BUDGET_REQUESTS = 4;
/** What a request costs before its first byte: its socket's buffers and its state. */
const REQUEST_BYTES = 64 << 10;

/** A request is charged for the bytes that have arrived, so a sender that promises much and sends little holds little. */
export function createIntake(maxBytes: number): Intake {
  const budget = BUDGET_REQUESTS * maxBytes;
  const bySender = new Map<string, number>();
  let total = 0;

  return async (sender, { chunks, length, framing }, use) => {
    const limit = maxBytes + framing;
    if (length !== null && length > limit) throw tooLarge(maxBytes);
    let held = 0;
    const charge = (bytes: number): void => {
      const share = (bySender.get(sender) ?? 0) + bytes;
      if (bytes > 0 && (total + bytes > budget || share > budget / 2))
        throw new OtlpError('overloaded', 'The receiver is busy. Send this request again.');
      bySender.set(sender, share);
      total += bytes;
      held += bytes;
    };

    let abandon: (error: OtlpError) => void;
    const next = (): Promise<IteratorResult<Uint8Array>> =>
      new Promise((resolve, reject) => {
        abandon = reject;
        chunks.next().then(resolve, () => reject(new OtlpError('unavailable', 'The request broke off.')));
      });
    const deadline = setTimeout(
      () => abandon(new OtlpError('unavailable', `The body did not arrive within ${BODY_DEADLINE_MS / 1000} seconds.`)),
      BODY_DEADLINE_MS,
    );

    try {
      charge(REQUEST_BYTES);
      // One growing buffer: a list of chunks would cost far more than its bytes if they came one at a time.
      let buffer = Buffer.alloc(0);
      let size = 0;
      for (let chunk = await next(); !chunk.done; chunk = await next()) {
        const needed = size + chunk.value.length;
        if (needed > limit) throw tooLarge(maxBytes);
        if (needed > buffer.length) {
          const capacity = Math.max(needed, Math.min(buffer.length * 2, length ?? limit));
          charge(capacity - buffer.length);
          buffer = Buffer.concat([buffer], capacity);
        }
        buffer.set(chunk.value, size);
        size = needed;
      }
      clearTimeout(deadline);
      return await use(buffer.subarray(0, size));
    } finally {
      clearTimeout(deadline);
      charge(-held);
    }
  };
}
