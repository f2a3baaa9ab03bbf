/** A fault that the person at the terminal can mend. It is printed without a stack. */
export class UserError extends Error {}

export type ErrorCode =
  'bad_request' | 'unauthenticated' | 'forbidden' | 'not_found' | 'conflict' | 'internal' | 'unavailable' | 'damaged';

/** The message is shown to the caller. It is the console's own words and never quotes a trace. */
export class ApiError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** What a caller is not permitted to see is not found either. */
export function found<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new ApiError('not_found', `There is no such ${what}.`);
  return value;
}
