import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { parseSync, Visitor } from 'oxc-parser';

/** @typedef {{ file: string, module: string, names: string[], isType: boolean, target: string | null }} Import */

const SKIPPED = /^(\.|node_modules$|dist$|fixtures$|test-results$|acs-data$)/;

/** @param {string} root @param {string} folder @returns {string[]} */
const filesIn = (root, folder) =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (SKIPPED.test(entry.name)) return [];
    return entry.isDirectory() ? filesIn(root, path) : /\.(tsx?|mjs)$/.test(path) ? [path] : [];
  });

/** The file of this repository that a module names. @param {string} file @param {string} module @returns {string | null} */
function resolve(file, module) {
  if (module.startsWith('.')) return posix.join(posix.dirname(file), module);
  if (module.startsWith('#')) return `apps/console/src/${module.slice(1)}`;
  const name = /^@acs\/([^/]+)/.exec(module)?.[1];
  if (name === undefined) return null;
  return `${name === 'server' || name === 'console' ? 'apps' : 'packages'}/${name}/src/index.ts`;
}

/** Static, dynamic, re-exporting and inside a type. @param {string} file @param {string} text @returns {Import[]} */
export function importsOf(file, text) {
  const parsed = parseSync(file, text);
  const { staticImports, staticExports, dynamicImports } = parsed.module;
  const of = (module, entries) => ({
    file,
    module: isBuiltin(module) ? module.replace(/^(node:)?/, 'node:') : module,
    names: entries.length === 0 ? ['*'] : entries.map(({ importName }) => importName.name ?? '*'),
    isType: entries.length > 0 && entries.every(({ isType }) => isType),
    target: resolve(file, module),
  });
  const inTypes = [];
  const TSImportType = ({ source, qualifier }) =>
    inTypes.push(of(source.value, [{ importName: qualifier ?? {}, isType: true }]));
  // Only then is the whole tree needed, which takes far longer than the list of imports.
  if (/\bimport\s*\(/.test(text)) new Visitor({ TSImportType }).visit(parsed.program);
  return [
    ...inTypes,
    ...staticImports.map(({ moduleRequest, entries }) => of(moduleRequest.value, entries)),
    ...staticExports
      .flatMap(({ entries }) => entries)
      .flatMap((entry) => (entry.moduleRequest ? [of(entry.moduleRequest.value, [entry])] : [])),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => of(text.slice(start + 1, end - 1), [])),
  ];
}

/** @param {string} root @returns {Import[]} */
export const readImports = (root) =>
  filesIn(root, '.').flatMap((file) => importsOf(file, readFileSync(join(root, file), 'utf8')));
