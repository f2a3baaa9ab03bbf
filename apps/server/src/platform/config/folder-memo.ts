import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { parseAs } from '@acs/pack';
import { z } from 'zod';

const memoSchema = z.object({
  folder: z.string(),
  signingKeyFile: z.string().optional(),
  checkpointFile: z.string().optional(),
  /** Of the store in OpenSearch that was last served from this folder. */
  prefix: z.string().optional(),
});

/** What belongs to a data folder and lies outside it. Paths hold on one machine only, so they are not in the store. */
export type Memo = Omit<z.infer<typeof memoSchema>, 'folder'>;

export const memoFile = (data: string): string => join(data, 'served-with.json');

export const memoText = (data: string, { signingKeyFile, checkpointFile, prefix }: Memo): string =>
  `${JSON.stringify({ folder: realpathSync(data), signingKeyFile, checkpointFile, prefix }, null, 2)}\n`;

/** A copy of the folder has none: it would write its own log's checkpoints over the original's. */
export function readMemo(data: string): Memo | null {
  const memo = existsSync(memoFile(data)) ? parseAs(memoSchema, readFileSync(memoFile(data), 'utf8')) : null;
  return memo && memo.folder === realpathSync(data) ? memo : null;
}
