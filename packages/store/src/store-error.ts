/** `unavailable` may pass, so the caller can try again; the others need a person. */
export type StoreFault = 'unavailable' | 'damaged' | 'too_new' | 'bad_cursor';

export class StoreError extends Error {
  readonly fault: StoreFault;

  constructor(fault: StoreFault, message: string, options?: ErrorOptions) {
    super(message, options);
    this.fault = fault;
  }
}
