import { resolve } from 'node:path';
import { escapeText, plural } from '@acs/text';
import { readConfig, type StoreOptions } from '../app/open-services.ts';
import { configToWrite } from '../app/open-store.ts';
import { backUp } from '../features/upkeep/backup.ts';
import { print } from './terminal.ts';

export async function backup({ out, ...options }: StoreOptions & { readonly out: string }): Promise<void> {
  const folder = resolve(out);
  const config = await readConfig(options);
  const records = await backUp(config.store ? config : await configToWrite(config), folder);
  await print([
    `The backup is in ${escapeText(folder)}\n`,
    `Checked ${plural(records, 'record')}, and found no damage.\n`,
    'It holds all evidence and the signing key: keep it private.\n',
  ]);
}
