/** `unavailable` may pass, so the caller can try again; the others need a person. */
export type StoreFault = 'unavailable' | 'damaged' | 'refused' | 'too_new' | 'bad_cursor';

export class StoreError extends Error {
  readonly fault: StoreFault;

  constructor(fault: StoreFault, message: string, options?: ErrorOptions) {
    super(message, options);
    this.fault = fault;
  }
}

export function isDamage(error: unknown): error is StoreError & { fault: 'damaged' } {
  return error instanceof StoreError && error.fault === 'damaged';
}

export function refuseNewer(found: number, known: number): void {
  if (found > known)
    throw new StoreError(
      'too_new',
      `The store has format version ${found} and this release reads up to ${known}. It was left untouched: upgrade ACS Console.`,
    );
}
