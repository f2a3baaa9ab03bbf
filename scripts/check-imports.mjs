import { fileURLToPath } from 'node:url';
import { readImports } from './imports/graph.mjs';
import { importProblems } from './imports/problems.mjs';
import { RULES } from './imports/rules.mjs';

const imports = readImports(fileURLToPath(new URL('..', import.meta.url)));
const problems = importProblems(imports, RULES);
for (const problem of problems) console.error(problem);
console.error(`${imports.length} imports, ${problems.length} against the rules in scripts/imports/rules.mjs`);
process.exitCode = problems.length > 0 ? 1 : 0;
