import { stat } from 'node:fs/promises';
import type { InputCounts, Party } from '@acs/model';
import { escapeText, formatBytes, plural } from '@acs/view';
import { tenantSchema } from '../config/tenant.ts';
import { fileCounts } from '../ingest/input-counts.ts';
import { readInput } from '../ingest/read-input.ts';
import { inputLines } from '../report/text-report.ts';
import { UserError } from '../user-error.ts';
import { fileInput } from './file-input.ts';
import { closeServices, openServices, readConfig, type StoreOptions } from './open-services.ts';
import { createProgress, EXIT, print } from './terminal.ts';

interface ImportOptions extends StoreOptions {
  readonly tenant: string;
  readonly party?: Party;
}

const receipt = (name: string, counts: InputCounts): string[] =>
  inputLines(counts).map((line, index) => (index === 0 ? `${escapeText(name)}: ${line}\n` : `${line}\n`));

export async function importFiles(
  files: readonly string[],
  { tenant, party, ...options }: ImportOptions,
): Promise<void> {
  const [problem] = tenantSchema.safeParse(tenant).error?.issues ?? [];
  if (problem) throw new UserError(`--tenant: ${problem.message}.`);
  const config = await readConfig(options);
  const services = await openServices(config);
  const progress = createProgress();
  const sessionIds = new Set<string>();
  try {
    for (const file of files) {
      const size = (await stat(file).catch(() => null))?.size;
      const input = fileInput(file, (read) => {
        const share = size ? ` of ${formatBytes(size)} (${Math.floor((100 * read) / size)}%)` : '';
        progress.show(`Read ${formatBytes(read)}${share}: ${escapeText(input.name)}`);
      });
      const origin = { source: 'import', file: input.name, party: party ?? null };
      const tally = await services.ingest(readInput(input), { tenant, origin });
      for (const id of tally.sessionIds) sessionIds.add(id);
      const counts = fileCounts(input.name, tally);
      if (counts.rejected.length > 0) process.exitCode = EXIT.trouble;
      progress.clear();
      await print(receipt(input.name, counts));
    }
    await services.indexer.settle((done) => progress.show(`Analysed ${plural(done, 'session')}`));
    progress.clear();
    await print([`${plural(sessionIds.size, 'session')} in tenant ${tenant}, stored in ${escapeText(config.data)}\n`]);
  } finally {
    await closeServices(services);
  }
}
