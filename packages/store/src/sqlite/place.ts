import { type BigIntStats, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const statOf = (path: string): BigIntStats => statSync(path, { bigint: true });

/** No copy keeps a file's time of creation. Its number alone is often given to the next new file. */
export function placeOf(directory: string): string {
  const file = statOf(join(directory, 'store.sqlite'));
  // Where the system does not tell that time, Node gives every file's time of change in its place.
  const samples = [file, ...[directory, dirname(directory), dirname(process.execPath)].map(statOf)];
  const knowsCreation = samples.some(({ birthtimeNs, ctimeNs }) => birthtimeNs !== ctimeNs);
  return `${file.ino} ${knowsCreation ? file.birthtimeNs : 0}`;
}
