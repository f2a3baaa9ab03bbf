import { join } from 'node:path';
import { build } from 'esbuild';
import { onTestFinished } from 'vitest';
import { launch } from '../../backend-tests/harness/process.ts';
import { folder } from './command.ts';

const SCRIPT = `
import { connect } from './connection.ts';
import { MIGRATIONS } from './migrations.ts';
const [data, ...later] = process.argv.slice(2);
connect(data, [...MIGRATIONS, ...later]).close();
`;

/** Stands for a later release: a process that opens a store with this one's code and further migrations. */
export async function laterRelease() {
  const outfile = join(folder(), 'upgrade.cjs');
  const stdin = { contents: SCRIPT, resolveDir: join(import.meta.dirname, '../../packages/store/src/sqlite') };
  await build({ stdin, outfile, bundle: true, platform: 'node', external: ['better-sqlite3'] });
  const env = { NODE_PATH: join(import.meta.dirname, '../node_modules') };
  return (data, migrations) => {
    const running = launch({ command: process.execPath, args: [outfile, data, ...migrations], options: { env } });
    onTestFinished(running.discard);
    return running;
  };
}
