import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { type Document, LineCounter, parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { UserError } from '../errors.ts';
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

/** Where an alias names no anchor, as an unquoted secret that starts with `*` does, or one that holds the alias. */
function badAlias(document: Document): number | undefined {
  let offset: number | undefined;
  visit(document, {
    Alias(_, alias, path) {
      const target = alias.resolve(document);
      if (target === undefined || path.includes(target)) offset ??= alias.range?.[0];
    },
  });
  return offset;
}

async function readSettings(file: string, env: NodeJS.ProcessEnv): Promise<unknown> {
  const lineCounter = new LineCounter();
  // The library's own messages and warnings quote the file, which may hold a secret.
  const document = parseDocument(await readFile(file, 'utf8'), { lineCounter, logLevel: 'error' });
  const [error] = document.errors;
  if (error) throw new UserError(`${file} is not valid YAML at line ${error.linePos?.[0].line} (${error.code}).`);
  const offset = badAlias(document);
  if (offset !== undefined)
    throw new UserError(
      `${file} is not valid YAML at line ${lineCounter.linePos(offset).line}: put a value that starts with * in quotes.`,
    );
  return withVariables(document.toJS() ?? {}, [], env);
}

/** With a colon or the space after it missing, a secret becomes part of its key. */
const nameIn = (key: string): string => key.replace(/[^\w-].*|(?<=^.{24}).+/s, '…');

const withoutValues: z.core.$ZodErrorMap = (issue) =>
  issue.code === 'unrecognized_keys' ? `unknown key ${issue.keys.map(nameIn).join(', ')}` : undefined;

/** A relative path in the file is relative to the file. */
export async function loadConfig(file: string | undefined, env: NodeJS.ProcessEnv = process.env): Promise<Config> {
  const result = configSchema.safeParse(file === undefined ? {} : await readSettings(file, env), {
    error: withoutValues,
  });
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
