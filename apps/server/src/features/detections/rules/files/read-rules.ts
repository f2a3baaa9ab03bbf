import { dirname, resolve } from 'node:path';
import type { Rule } from '@acs/model';
import { checkRule, starterRules } from '@acs/rules';
import { formatBytes, plural } from '@acs/text';
import { z } from 'zod';
import type { FileRule } from '../../../../engine/rules/kept-rules.ts';
import { readYamlText } from '../../../../platform/config/read-yaml.ts';
import { STARTER } from '../../../../platform/config/rule-paths.ts';
import { UserError } from '../../../../platform/errors.ts';
import { findRuleFiles, type RuleFile } from './find-files.ts';
import { type Mistake, parseRules, type Written } from './parse-rules.ts';

export interface RuleTest {
  /** As the rule names it. */
  readonly file: string;
  readonly path: string;
  readonly findings: number;
}

export interface TestedRule extends FileRule {
  readonly tests: readonly RuleTest[];
}

const MAX_FILE_BYTES = 2 ** 20;
const LISTED_MISTAKES = 100;

const COUNT = 'findings must be a whole number, or 0 for a trace that the rule should pass over';
const SHAPE = 'expected a list such as [{ file: examples/a.jsonl, findings: 1 }]';
const testsSchema = z
  .array(z.strictObject({ file: z.string(SHAPE).min(1, SHAPE), findings: z.int(COUNT).min(0, COUNT) }, SHAPE), SHAPE)
  .nullish();

function check({ value, lineOf }: Written, { path, name }: RuleFile): TestedRule | Mistake[] {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    return [{ line: lineOf(), message: 'expected a rule, with the keys id, title, severity and step' }];
  const { tests: given, ...written } = value as Record<string, unknown>;
  const checked = checkRule(written);
  const tests = testsSchema.safeParse(given);
  if (checked.rule && tests.success) {
    const beside = (tests.data ?? []).map((test) => ({ ...test, path: resolve(dirname(path), test.file) }));
    return { file: name, rule: checked.rule, tests: beside };
  }
  return [
    ...(checked.problems ?? []),
    ...[...new Set(tests.error?.issues.map(({ message }) => message))].map((message) => ({ key: 'tests', message })),
  ].map(({ key, message }) => ({ line: lineOf(key), rule: idOf(value), key, message }));
}

const idOf = (value: unknown): string | undefined => {
  const id = (value as Partial<Record<keyof Rule, unknown>> | null)?.id;
  return typeof id === 'string' ? id.slice(0, 80) : undefined;
};

const mistakeText = (path: string, { line, rule, key, message }: Mistake): string =>
  [
    line === undefined ? path : `${path}:${line}`,
    [rule !== undefined && `rule ${rule}`, key].filter(Boolean).join(', '),
    message,
  ]
    .filter(Boolean)
    .join(': ');

function whyUnread(error: unknown): string {
  const { code, path, message } = error as NodeJS.ErrnoException;
  if (code === undefined && !(error instanceof UserError)) throw error;
  return code === 'ENOENT' ? `${path}: there is no such file or folder` : message;
}

async function readFile({ path, bytes }: RuleFile): Promise<ReturnType<typeof parseRules>> {
  if (bytes > MAX_FILE_BYTES)
    throw new UserError(`${path}: a file of rules may be at most ${formatBytes(MAX_FILE_BYTES)}`);
  return parseRules(await readYamlText(path));
}

/** Every rule in these files and folders, or an error that lists every mistake. `configFile` may lie among them. */
export async function readRules(listed: readonly string[], configFile?: string): Promise<TestedRule[]> {
  const rules: TestedRule[] = [];
  const mistakes: string[] = [];
  const places = new Map<string, string>();
  const counts = new Map<string, number>();

  function claim(id: string | undefined, path: string, line?: number): void {
    if (id === undefined) return;
    const first = places.get(id);
    if (first === undefined) places.set(id, line === undefined ? path : `${path}:${line}`);
    else mistakes.push(mistakeText(path, { line, rule: id, key: 'id', message: `another rule has it, in ${first}` }));
  }

  async function take(file: RuleFile): Promise<number> {
    const { written, mistakes: own } = await readFile(file);
    for (const each of written) {
      const checked = check(each, file);
      if (Array.isArray(checked)) own.push(...checked);
      else rules.push(checked);
    }
    own.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
    for (const mistake of own) mistakes.push(mistakeText(file.path, mistake));
    for (const { value, lineOf } of written) claim(idOf(value), file.path, lineOf('id'));
    return written.length + own.length;
  }

  const noted = (error: unknown): number => mistakes.push(whyUnread(error));
  for (const path of new Set(listed)) {
    if (path === STARTER) {
      for (const rule of starterRules()) {
        claim(rule.id, 'the starter pack');
        rules.push({ file: STARTER, rule, tests: [] });
      }
      continue;
    }
    const files = await findRuleFiles(path).catch((error: unknown) => void noted(error));
    let found = 0;
    for (const file of files ?? []) {
      if (file.path === configFile && file.path !== path) continue;
      if (!counts.has(file.realPath)) counts.set(file.realPath, await take(file).catch(noted));
      found += counts.get(file.realPath) ?? 0;
    }
    // As after a mount that failed, which would otherwise turn every rule off.
    const hint =
      files?.length === 0 ? "A folder's files must end in .yaml or .yml" : 'Write one, or take it off the list';
    if (files && found === 0) mistakes.push(`${path}: it holds no rule. ${hint}`);
  }
  if (mistakes.length === 0) return rules;
  const more = mistakes.length - LISTED_MISTAKES;
  throw new UserError(
    [
      `The rules have ${plural(mistakes.length, 'mistake')}, so none of these files is applied.`,
      ...mistakes.slice(0, LISTED_MISTAKES),
      ...(more > 0 ? [`and ${plural(more, 'more mistake')}`] : []),
    ].join('\n'),
  );
}
