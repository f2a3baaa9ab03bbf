import { toApiError } from '../../platform/http/error-response.ts';

/** Each fault's HTTP status and gRPC code. Exporters send a request again after the last two, and drop it otherwise. */
const CODES = {
  bad_request: [400, 3],
  unauthenticated: [401, 16],
  forbidden: [403, 7],
  not_found: [404, 12],
  wrong_method: [405, 12],
  too_large: [413, 8],
  unsupported: [415, 12],
  overloaded: [429, 14],
  unavailable: [503, 14],
} as const;

/** The refusal of a whole request. The message is the console's own words and never quotes the request. */
export class OtlpError extends Error {
  readonly status: (typeof CODES)[keyof typeof CODES][0];
  readonly grpcCode: number;

  constructor(fault: keyof typeof CODES, message: string) {
    super(message);
    [this.status, this.grpcCode] = CODES[fault];
  }
}

/** A fault of our own is retryable too: after a 500 the exporter would throw the evidence away. */
export function toOtlpError(error: unknown): OtlpError {
  if (error instanceof OtlpError) return error;
  const { code, message } = toApiError(error);
  return new OtlpError(
    code === 'internal' || code === 'conflict' || code === 'damaged' ? 'unavailable' : code,
    message,
  );
}

export const tooLarge = (maxBytes: number): OtlpError =>
  new OtlpError(
    'too_large',
    `The request is larger than the limit of ${maxBytes / 2 ** 20} MiB, uncompressed. Send smaller batches, or raise otlp.maxRequestMiB.`,
  );
