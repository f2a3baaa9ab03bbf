import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { UserError } from '../errors.ts';

/** Reads a leading `~` as a shell does. No shell sees the configuration, or a flag written as `--data=~/acs`. */
export function withHome(path: string, setting: string, folder = '.'): string {
  if (!path.startsWith('~')) return path;
  const [first = ''] = path.split(/[/\\]/, 1);
  if (first !== '~') throw new UserError(`${setting}: only ~/ is read as a home folder. Write the whole path.`);
  // Otherwise a store that was once made there would seem to have emptied.
  const literal = resolve(folder, path);
  if (existsSync(literal))
    throw new UserError(
      `${setting}: ~ is the home folder, but there is also ${literal}. Move that to the home folder, or write ./${path} to use it where it is.`,
    );
  return join(homedir(), path.slice(1));
}
