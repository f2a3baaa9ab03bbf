import { readdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import sqlite from 'better-sqlite3/package.json';
import { beforeAll, describe, expect, test } from 'vitest';
import { keep } from '../harness/cleanup.ts';
import { ROOT } from '../harness/command.ts';
import { condaInstall } from '../harness/conda.mjs';
import { folder } from '../harness/folders.ts';
import { launch, succeed } from '../harness/process.ts';
import { connect } from '../harness/server.ts';

let tarball: string;

beforeAll(() =>
  keep(async () => {
    const cwd = folder();
    await succeed('npm', ['pack', ROOT], { cwd });
    tarball = join(cwd, readdirSync(cwd)[0]);
  }),
);

/** Installs the package outside the checkout, as a user does, and has it serve the demo. */
async function expectServesDemo(spec: string, settings: NodeJS.ProcessEnv) {
  const cwd = folder();
  // Where SQLite has to be compiled, do that quickly, and keep such builds out of pnpm's cache.
  const compile = { CFLAGS: '-O0', CXXFLAGS: '-O0', JOBS: 'max', npm_config_side_effects_cache: 'false' };
  const env = { ...process.env, ...compile, ...settings };
  writeFileSync(join(cwd, 'package.json'), '{"private": true}');
  await succeed('npm', ['install', '--no-audit', '--no-fund', spec], { cwd, env });

  const bin = join(cwd, 'node_modules/.bin/acs-console');
  const server = await connect(launch(bin, ['--demo', '--port', '0'], { cwd, env }));
  const { total, items } = await server.api('/sessions');
  expect(total).toBeGreaterThan(200);
  expect(items[0].severity).toBe('critical');
  const [, script] = /src="(\/assets\/[^"]+)"/.exec(await (await server.get('/')).text());
  expect((await server.get(script)).headers.get('content-type')).toMatch(/javascript/);
  await server.stop();
  expect(await server.ended).toBe(0);
  expect(await succeed(bin, ['rules', 'test', 'starter'], { cwd, env })).toContain('30 tests passed');
}

test('the tarball serves the demo on this Node', async () => {
  // The driver's installer takes the checkout's binary in place of a download, if the version is the one it wants.
  const prebuilds = folder();
  const { versions, platform, arch } = process;
  const archive = join(
    prebuilds,
    `better-sqlite3-v${sqlite.version}-node-v${versions.modules}-${platform}-${arch}.tar.gz`,
  );
  const cwd = join(ROOT, 'node_modules/better-sqlite3');
  await succeed('tar', ['-czf', archive, 'build/Release/better_sqlite3.node'], { cwd });
  await expectServesDemo(tarball, { npm_config_better_sqlite3_local_prebuilds: prebuilds });
});

describe.each([20, 24])('on Node %i', (major) => {
  let env: NodeJS.ProcessEnv;
  beforeAll(() =>
    keep(async () => {
      const prefix = join(folder(), 'node');
      condaInstall(prefix, [`nodejs=${major}`]);
      env = { PATH: [join(prefix, 'bin'), process.env.PATH].join(delimiter), npm_config_nodedir: prefix };
      expect(await succeed('node', ['--version'], { env })).toMatch(`v${major}.`);
    }),
  );

  test('the tarball serves the demo', () => expectServesDemo(tarball, env));
  test('the repository, as committed, serves the demo', () => expectServesDemo(`git+file://${ROOT}`, env));
});
