import { fileURLToPath } from 'node:url';
import { builtFile } from '../app/built-file.ts';
import { readRules } from '../features/detections/rules/files/read-rules.ts';
import { runRuleTests } from '../features/detections/rules/files/run-tests.ts';
import { analyzeInputs } from '../features/intake/analyze/analyze-inputs.ts';
import { loadConfig } from '../platform/config/config.ts';
import { rulePath, STARTER } from '../platform/config/rule-paths.ts';
import { UserError } from '../platform/errors.ts';
import { fileInput } from './file-input.ts';
import { EXIT, print } from './terminal.ts';

const EXITS = { passed: EXIT.ok, failed: EXIT.findings, unread: EXIT.trouble } as const;

export async function testRules(paths: readonly string[], options: { readonly config?: string }): Promise<void> {
  // As an unset variable leaves it. It would be the current folder.
  if (paths.includes('')) throw new UserError('A path is empty.');
  const config = await loadConfig(options.config);
  const listed = paths.length > 0 ? paths.map((path) => rulePath(path, path)) : (config.rules ?? []);
  if (listed.length === 0)
    throw new UserError(`Give a file or folder of rules, the word ${STARTER}, or a --config that lists rules.`);
  const shipped = fileURLToPath(builtFile(STARTER));
  const rules = await readRules(
    listed.map((path) => (path === STARTER ? shipped : path)),
    config.file,
  );
  const state = await runRuleTests(
    rules,
    (path, rule) => analyzeInputs([fileInput(path)], config, [rule]),
    (line) => print([`${line}\n`]),
  );
  process.exitCode = EXITS[state];
}
