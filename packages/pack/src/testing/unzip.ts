// Apart from zips.ts, which needs Vitest, so that the browser tests can use these too.
import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';

/** The files of a zip, by name. */
export async function unzip(bytes) {
  const zip = await fromBufferPromise(Buffer.from(bytes));
  const files = new Map();
  for await (const entry of zip.eachEntry())
    files.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  return files;
}

/** Entries are `[name, bytes, options?]`. */
export function rezip(entries, end = {}) {
  const zip = new ZipFile();
  for (const [name, bytes, options] of entries) zip.addBuffer(Buffer.from(bytes), name, options);
  zip.end(end);
  return buffer(zip.outputStream);
}
