import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { parseDocument } from 'yaml';
import { z } from 'zod';
import { UserError } from '../user-error.ts';
import { settingsSchema } from './settings.ts';
import { withPathsFrom } from './sources.ts';

const configSchema = z.strictObject({
  host: z.string().min(1).default('127.0.0.1'),
  port: z.coerce.number().int().min(0).max(65_535).default(8420),
  data: z.string().min(1).optional(),
  ...settingsSchema.shape,
});

export type Config = Omit<z.infer<typeof configSchema>, 'data'> & { readonly data: string };

const DEFAULT_DATA = 'acs-data';

/** Variables are filled in after parsing, so a value can hold any character and never changes the file's structure. */
function withVariables(value: unknown, path: readonly string[], env: NodeJS.ProcessEnv): unknown {
  if (typeof value === 'string')
    return value.replace(/\$\{(\w+)\}/g, (_, name: string) => {
      const found = env[name];
      if (found === undefined) throw new UserError(`${path.join('.')}: the environment variable ${name} is not set.`);
      return found;
    });
  if (Array.isArray(value)) return value.map((item, index) => withVariables(item, [...path, String(index)], env));
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withVariables(item, [...path, key], env)]),
  );
}

async function readSettings(file: string, env: NodeJS.ProcessEnv): Promise<unknown> {
  const document = parseDocument(await readFile(file, 'utf8'));
  const [error] = document.errors;
  // The library's own message quotes the line, which may hold a secret.
  if (error) throw new UserError(`${file} is not valid YAML at line ${error.linePos?.[0].line} (${error.code}).`);
  return withVariables(document.toJS() ?? {}, [], env);
}

/** A relative path in the file is relative to the file. */
export async function loadConfig(file: string | undefined, env: NodeJS.ProcessEnv = process.env): Promise<Config> {
  const result = configSchema.safeParse(file === undefined ? {} : await readSettings(file, env));
  if (!result.success) {
    const problems = result.error.issues.map(({ path, message }) =>
      [path.join('.'), message].filter(Boolean).join(': '),
    );
    throw new UserError(`${file}: ${problems.join('; ')}`);
  }
  const { data, store, signingKeyFile, accessLog } = result.data;
  if (store && !(signingKeyFile && accessLog.checkpointFile))
    throw new UserError(
      `${file}: store: replicas write one access log, so set signingKeyFile and accessLog.checkpointFile to files that they all share.`,
    );
  const beside = (path: string | undefined): string | undefined => path && resolve(dirname(file ?? '.'), path);
  const sources = result.data.sources.map((source) => withPathsFrom(dirname(file ?? '.'), source));
  return {
    ...result.data,
    store: store && { ...store, caFile: beside(store.caFile) },
    sources,
    signingKeyFile: beside(signingKeyFile),
    accessLog: { checkpointFile: beside(accessLog.checkpointFile) },
    data: beside(data) ?? resolve(DEFAULT_DATA),
  };
}
