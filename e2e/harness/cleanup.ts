type Undo = () => unknown;

const pending: Undo[] = [];

/** Undoes something when the test ends, the last thing first. Playwright and Vitest both call `cleanUp` then. */
export const defer = (undo: Undo): void => void pending.push(undo);

async function unwind(undos: readonly Undo[]): Promise<void> {
  for (const undo of undos.toReversed()) await undo();
}

export const cleanUp = (): Promise<void> => unwind(pending.splice(0));

/** For what several tests share: all that `make` defers lasts until the function that this gives is called. */
export async function keep(make: () => Promise<unknown>): Promise<() => Promise<void>> {
  const from = pending.length;
  await make();
  const kept = pending.splice(from);
  return () => unwind(kept);
}
