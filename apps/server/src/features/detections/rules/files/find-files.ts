import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';

export interface RuleFile {
  readonly path: string;
  /** From the listed file or folder down, so that it says nothing of where the server keeps them. */
  readonly name: string;
  /** With links followed: two paths to one file are one file. */
  readonly realPath: string;
  readonly bytes: number;
}

const YAML = /\.ya?ml$/i;

/** Editors' locks, macOS's forks and the `..data` of a Kubernetes volume all start with a dot. */
const isSkipped = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/** The file, or the YAML files in the folder at any depth, by name. Throws if one that should be read cannot be. */
export async function findRuleFiles(listed: string): Promise<RuleFile[]> {
  const files: RuleFile[] = [];
  const entered = new Set<string>();

  async function visit(path: string, name: string, isListed: boolean): Promise<void> {
    const mayHoldRules = isListed || YAML.test(name);
    const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
      if (mayHoldRules || !['ENOENT', 'ELOOP'].includes(error.code ?? '')) throw error;
    });
    if (found?.isDirectory()) {
      const real = await realpath(path);
      if (entered.has(real)) return;
      entered.add(real);
      for (const entry of (await readdir(path)).sort())
        if (!isSkipped(entry)) await visit(join(path, entry), `${name}/${entry}`, false);
    } else if (found?.isFile() && mayHoldRules)
      files.push({ path, name, realPath: await realpath(path), bytes: found.size });
  }

  await visit(listed, basename(listed), true);
  return files;
}
