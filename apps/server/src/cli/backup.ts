import { resolve } from 'node:path';
import { escapeText } from '@acs/text';
import { readConfig, type StoreOptions } from '../app/open-services.ts';
import { backUp } from '../features/upkeep/backup.ts';
import { print } from './terminal.ts';

export async function backup({ out, ...options }: StoreOptions & { readonly out: string }): Promise<void> {
  const folder = resolve(out);
  await backUp(await readConfig(options), folder);
  await print([
    `The backup is in ${escapeText(folder)}\n`,
    'It holds all evidence and the signing key: keep it private.\n',
  ]);
}
