import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { UserError } from '../errors.ts';
import { withHome } from './paths.ts';

/** In a list of rule files, the word for the rules that ship with the console. */
export const STARTER = 'starter';

const EXPECTED = `expected a file, a folder or the word ${STARTER}. Rules themselves go in a file of their own`;

export const rulePathsSchema = z.preprocess(
  (given) => (typeof given === 'string' ? [given] : given),
  z.array(z.string(EXPECTED).min(1, EXPECTED), 'expected a list of files and folders, as in [rules.yaml]'),
);

/** An absolute path, or `STARTER`. */
export function rulePath(written: string, setting: string, folder = '.'): string {
  const path = resolve(folder, withHome(written, setting, folder));
  if (written !== STARTER) return path;
  // Otherwise a changed copy of the pack would seem to be in force.
  if (existsSync(path))
    throw new UserError(
      `${setting}: ${STARTER} is the starter pack, but there is also ${path}. Write ./${STARTER} to use that, or rename it.`,
    );
  return STARTER;
}
