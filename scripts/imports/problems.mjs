import { posix } from 'node:path';

/** @typedef {import('./graph.mjs').Import} Import */

const TEST = /^(apps|packages|scripts)\/.*(\.test\.\w+$|\/testing\/)/;
/** It names all of its package, and nothing inside the package imports it. */
const ENTRY = /^packages\/[^/]+\/src\/index\.ts$/;

/** @param {string} path @returns {string | undefined} */
const packageOf = (path) => /^(apps|packages)\/[^/]+/.exec(path)?.[0];

/** The deepest folder that holds both files, and the part of it that each lies in. @param {string} from @param {string} to */
function parting(from, to) {
  const [a, b] = [from, to].map((path) => path.split('/').slice(0, -1));
  let depth = 0;
  while (depth < a.length && a[depth] === b[depth]) depth++;
  return { folder: a.slice(0, depth).join('/') || '.', from: a[depth] ?? '.', to: b[depth] ?? '.' };
}

/** @param {Import} each @param {object} rules @returns {string | undefined} */
function faultOf({ file, module, names, isType, target }, rules) {
  for (const [folder, { bans = [], spares }] of Object.entries(rules)) {
    const banned = names.find((name) => bans.some((ban) => ban.test(`${module}#${name}`)));
    if (banned && file.startsWith(`${folder}/`) && file !== `${folder}/${spares}`)
      return `nothing in ${folder} may import ${banned} from there`;
  }
  if (target === null) return;
  const [own, other] = [packageOf(file), packageOf(target)];
  if (own && TEST.test(target)) return 'only tests may import that';
  if (own && other && own !== other && !/^@acs\/[^/]+$/.test(module)) return 'import another package by its name';
  if (own === other && ENTRY.test(target)) return 'a package does not import its own entry point';

  const { folder, from, to } = parting(file, target);
  const { layers, typesOnly, except = [] } = rules[folder] ?? rules[`${posix.dirname(folder)}/*`] ?? {};
  if (from === to || !layers || ENTRY.test(file)) return;
  const lineOf = (part) => layers.findIndex((line) => line.includes(part));
  const [upper, lower] = [from, to].map((part) => (lineOf(part) < 0 && part !== '.' ? lineOf('*') : lineOf(part)));
  if (upper < 0 || lower < 0) return `${upper < 0 ? from : to} has no place in the layers of ${folder}`;
  if (upper >= lower) return `${to} does not stand below ${from} in ${folder}`;
  if (typesOnly && !isType && !except.some(([a, b]) => a === from && b === to))
    return `${from} may import only types from ${to}, and takes its logic as an argument`;
}

/** @param {Import[]} imports @returns {string[]} */
function cyclesOf(imports) {
  const edges = new Map();
  for (const { file, module, target } of imports) {
    if (target === null || ENTRY.test(file)) continue;
    const { folder, from, to } = parting(file, target);
    const edge = { from: `${folder}/${from}`, to: `${folder}/${to}`, example: `${file}: ${module}` };
    if (from !== to) edges.set(`${edge.from} ${edge.to}`, edge);
  }
  const all = [...edges.values()];
  return all
    .filter(({ from, to }) => {
      const reached = new Set([to]);
      for (const part of reached) for (const edge of all) if (edge.from === part) reached.add(edge.to);
      return reached.has(from);
    })
    .map(({ from, to, example }) => `${example}: ${from} and ${to} are in a cycle`);
}

/** @param {Import[]} imports @param {object} rules @returns {string[]} */
export function importProblems(imports, rules) {
  const checked = imports.filter(({ file }) => !TEST.test(file));
  const faults = checked.flatMap((each) => {
    const fault = faultOf(each, rules);
    return fault ? [`${each.file}: ${each.module}: ${fault}`] : [];
  });
  return [...faults, ...cyclesOf(checked)];
}
