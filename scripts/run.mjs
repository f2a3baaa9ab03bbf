// What `npm start` and the package's other scripts run. It needs Node alone, and installs the rest.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { findChromium } from './find-chromium.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const [task, ...args] = process.argv.slice(2);
// `npm pack` keeps standard output for the name of its file.
const output = task === 'prepare' ? process.stderr : 'inherit';

/** @param {string} command a fixed command line, never user input @param {string} [folder] @returns {boolean} */
function succeeds(command, folder = '.') {
  console.error(`> ${command}`);
  const cwd = join(root, folder);
  const PATH = [join(cwd, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  return (
    spawnSync(command, { cwd, shell: true, stdio: ['ignore', output, 'inherit'], env: { ...process.env, PATH } })
      .status === 0
  );
}

/** @param {string} command @param {string} [folder] */
function run(command, folder) {
  if (!succeeds(command, folder)) process.exit(1);
}

/** Skipped while the lockfile and Node's addon interface are those of the last install, so a restart needs no network. */
function install() {
  const stamp = join(root, 'node_modules/.acs-installed');
  const lockfile = createHash('sha256')
    .update(readFileSync(join(root, 'pnpm-lock.yaml')))
    .digest('hex');
  const wanted = `${process.versions.modules} ${lockfile}`;
  const installed = existsSync(stamp) ? readFileSync(stamp, 'utf8') : undefined;
  if (installed === wanted) return;
  const pnpm = `npx -y ${manifest.packageManager}`;
  // Where SQLite's prebuilt binary cannot be fetched it is compiled, on every core.
  process.env.JOBS ??= 'max';
  process.env.ACS_CONSOLE_INSTALLING = '1';
  run(`${pnpm} install --frozen-lockfile --config.confirmModulesPurge=false`);
  if (installed && !installed.startsWith(`${process.versions.modules} `)) run(`${pnpm} rebuild --recursive`);
  writeFileSync(stamp, wanted);
}

function installBrowser() {
  if (findChromium()) return;
  const debian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (
    debian &&
    succeeds(
      'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium',
    )
  )
    return;
  if (succeeds('playwright install chromium', 'e2e')) return;
  console.error('No browser could be installed. Put Chromium on PATH, or name it in ACS_CONSOLE_CHROMIUM.');
  process.exit(1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`ACS Console needs Node 20.19 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}

// Packing and installing from git build through `prepare`, which our own install would run again.
if (task === 'prepare' && process.env.ACS_CONSOLE_INSTALLING) process.exit(0);

install();
run('node scripts/build.mjs');

if (task === 'test') {
  run('biome ci --error-on-warnings .');
  run('knip');
  run('tsc -p .');
  run('tsc -p apps/console');
  run('vitest run');
  installBrowser();
  run('playwright test --project main', 'e2e');
}

if (task === 'test:features') {
  installBrowser();
  run('playwright test --project features', 'e2e');
}

if (task === 'bench' || task === 'test:backends') installBrowser();

const suite = { 'test:backends': 'backend-tests', 'test:faults': 'fault-tests', bench: 'bench' }[task];
if (suite) {
  // In this process, so that the servers are stopped by whatever stops it.
  const vitest = join(root, 'node_modules/vitest/vitest.mjs');
  process.argv = [process.execPath, vitest, 'run', '--root', join(root, suite), ...args];
  await import(pathToFileURL(vitest).href);
}

if (task === 'start') {
  // In this process, so that signals reach the server.
  const cli = join(root, manifest.bin['acs-console']);
  process.argv = [process.execPath, cli, 'serve', ...args];
  await import(pathToFileURL(cli).href);
}
