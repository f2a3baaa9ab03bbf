import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { StoreError } from './store-error.ts';

/** SQLite's UTF-8 would merge lone surrogates and its functions stop at NUL, so hostile text is stored JSON-escaped. */
export const toColumn = (text: string): string => JSON.stringify(text).slice(1, -1);
export const fromColumn = (column: string): string => JSON.parse(`"${column}"`);

/** On traces, the next quality takes half as long again and saves under 2%. */
export const compress = (text: string): Buffer =>
  brotliCompressSync(text, {
    params: { [constants.BROTLI_PARAM_QUALITY]: 1, [constants.BROTLI_PARAM_SIZE_HINT]: text.length },
  });

export function decompress(block: Buffer): string {
  try {
    return brotliDecompressSync(block).toString();
  } catch (cause) {
    throw new StoreError('damaged', 'A block in the store is damaged. Restore the store from a backup.', { cause });
  }
}
