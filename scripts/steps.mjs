import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Prints to standard error alone, because `npm pack` keeps standard output for the name of its file.
 * @param {string} command a fixed command line, never user input @param {string} [folder] @returns {boolean}
 */
export function succeeds(command, folder = '.') {
  console.error(`> ${command}`);
  const cwd = join(root, folder);
  const PATH = [join(cwd, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const output = process.env.npm_lifecycle_event === 'prepare' ? process.stderr : 'inherit';
  const stdio = ['ignore', output, 'inherit'];
  return spawnSync(command, { cwd, shell: true, stdio, env: { ...process.env, PATH } }).status === 0;
}

/** @param {string} command @param {string} [folder] */
export function run(command, folder) {
  if (!succeeds(command, folder)) process.exit(1);
}

/**
 * The function that this gives prints the time since, and adds it to the file that ACS_CONSOLE_TIMES names.
 * @param {string} name @returns {() => void}
 */
export function stopwatch(name) {
  const began = performance.now();
  return () => {
    const line = `${name.padEnd(24)}${((performance.now() - began) / 1000).toFixed(0).padStart(5)} s\n`;
    process.stderr.write(line);
    if (process.env.ACS_CONSOLE_TIMES) appendFileSync(process.env.ACS_CONSOLE_TIMES, line);
  };
}

/** Runs commands under one name and one clock. @param {string} name @param {string[]} commands @param {string} [folder] */
export function step(name, commands, folder) {
  const stop = stopwatch(name);
  for (const command of commands) run(command, folder);
  stop();
}
