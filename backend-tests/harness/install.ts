import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { launch } from './process.ts';

const PACKAGES = ['jaeger-all-in-one=1.31', 'opensearch=3.5.0'];

/** Not in the home folder by default: under root, OpenSearch runs as `nobody`, who cannot enter it. */
export const PREFIX = resolve(process.env.ACS_BACKENDS_DIR ?? join(tmpdir(), `acs-console-backends-${userInfo().uid}`));
export const JAEGER = join(PREFIX, 'bin/jaeger-all-in-one');
export const OPENSEARCH_HOME = join(PREFIX, 'libexec/opensearch');

export async function setup(): Promise<void> {
  if (existsSync(PREFIX) && ![0, userInfo().uid].includes(statSync(PREFIX).uid))
    throw new Error(`${PREFIX} belongs to another user. Name a folder of your own in ACS_BACKENDS_DIR.`);
  if (!existsSync(JAEGER) || !existsSync(OPENSEARCH_HOME)) {
    if (spawnSync('micromamba', ['--version']).error)
      throw new Error(
        'These tests install Jaeger and OpenSearch with micromamba, which is not on PATH. Install it, or set ' +
          `ACS_BACKENDS_DIR to a conda environment that has ${PACKAGES.join(' and ')} from conda-forge.`,
      );
    console.error(`Installing ${PACKAGES.join(' and ')} from conda-forge into ${PREFIX}`);
    const verb = existsSync(join(PREFIX, 'conda-meta')) ? 'install' : 'create';
    const args = [verb, '-y', '-q', '-p', PREFIX, '--override-channels', '-c', 'conda-forge', ...PACKAGES];
    const install = launch({ command: 'micromamba', args });
    if ((await install.ended) !== 0) throw new Error(`micromamba failed:\n${install.output()}`);
  }
  // The package lacks this folder, and OpenSearch does not start without it.
  mkdirSync(join(OPENSEARCH_HOME, 'plugins'), { recursive: true });
}
