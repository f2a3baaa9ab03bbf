import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from '../../harness/command.ts';
import { folder } from '../../harness/folders.ts';
import { launch } from '../../harness/process.ts';

const SCRIPT = `
import { connect } from './connection.ts';
import { MIGRATIONS } from './migrations.ts';
const [data, ...later] = process.argv.slice(2);
connect(data, [...MIGRATIONS, ...later]).close();
`;

/** Stands for a later release: a process that opens a store with this one's code and further migrations. */
export async function laterRelease() {
  const outfile = join(folder(), 'upgrade.cjs');
  const stdin = { contents: SCRIPT, resolveDir: join(ROOT, 'packages/store/src/sqlite') };
  await build({ stdin, outfile, bundle: true, platform: 'node', external: ['better-sqlite3'] });
  const env = { NODE_PATH: join(ROOT, 'node_modules') };
  return (data, migrations) => launch(process.execPath, [outfile, data, ...migrations], { env });
}
