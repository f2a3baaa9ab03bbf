import type { Mark, WorkAddress, WorkStore } from '@acs/store';

interface Documents<Value> {
  readonly parse: (value: unknown) => Value;
  readonly marks: (value: Value) => readonly Mark[];
}

/**
 * Applies `change` to the stored document, and again to the newer one whenever someone else wrote first. Giving back
 * the same object writes nothing. A round is lost only to another's success, so the writers as a whole always advance.
 */
export async function updateWork<Value>(
  store: WorkStore,
  address: WorkAddress,
  { parse, marks }: Documents<Value>,
  change: (current: Value) => Value | Promise<Value>,
): Promise<Value> {
  for (;;) {
    const stored = await store.getWork(address);
    const current = parse(stored?.value);
    const next = await change(current);
    if (next === current || (await store.putWork(address, next, stored?.version ?? null, marks(next))) !== null)
      return next;
  }
}
