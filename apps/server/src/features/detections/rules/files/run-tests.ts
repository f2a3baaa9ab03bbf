import { codeOfRule, quote, type Rule, type Step } from '@acs/model';
import { escapeText, plural, quotedText } from '@acs/text';
import type { Report } from '../../../../engine/sessions/report.ts';
import { UserError } from '../../../../platform/errors.ts';
import type { RuleTest, TestedRule } from './read-rules.ts';

/** Reports on one trace file, by this rule alone. */
export type Analyze = (path: string, rule: Rule) => Promise<Report>;

export interface Outcome {
  readonly state: 'passed' | 'failed' | 'unread';
  readonly lines: readonly string[];
}

const LISTED = 20;

const value = (text: string): string => quotedText(quote(text));

const stepText = ({ kind, tool, requestId }: Step, at: number): string =>
  `step ${at + 1}, ${escapeText(kind)}${tool === null ? '' : ` ${value(tool)}`}${requestId === null ? '' : `, request ${value(requestId)}`}`;

const some = (lines: readonly string[]): string[] =>
  [...lines.slice(0, LISTED), ...(lines.length > LISTED ? [`and ${lines.length - LISTED} more`] : [])].map(
    (line) => `        ${line}`,
  );

async function runTest(analyze: Analyze, rule: Rule, { file, path, findings }: RuleTest): Promise<Outcome> {
  const name = `${rule.id}: ${escapeText(file)}`;
  const { input, sessions } = await analyze(path, rule);
  // What was not read could hold a match, so no count is trusted, least of all 0.
  if (input.rejected.length > 0 || sessions.length === 0) {
    const reasons = input.rejected.map(({ line, reason }) => `${line === null ? '' : `line ${line}: `}${reason}`);
    return {
      state: 'unread',
      lines: [`ERROR ${name}`, ...some(reasons.length > 0 ? reasons : ['It holds no session.'])],
    };
  }
  const code = codeOfRule(rule.id);
  const matches = sessions.flatMap(({ id, steps, findings: all }) => {
    const matched = new Set(all.flatMap((each) => (each.code === code ? each.stepId : [])));
    return steps.flatMap((step, at) => (matched.has(step.id) ? `session ${value(id)}, ${stepText(step, at)}` : []));
  });
  const unchecked = sessions.flatMap(({ id, blindSpots }) =>
    blindSpots.flatMap(({ rules, summary }) => (rules?.includes(code) ? `session ${value(id)}: ${summary}` : [])),
  );
  if (matches.length === findings)
    return { state: 'passed', lines: [`ok    ${name}, ${plural(findings, 'finding')}`, ...some(unchecked)] };
  const heading = `FAIL  ${name}, expected ${plural(findings, 'finding')} and got ${matches.length}`;
  return { state: 'failed', lines: [heading, ...some(matches), ...some(unchecked)] };
}

/** Runs each rule's tests, tells of each as it ends, and gives the worst state. */
export async function runRuleTests(
  rules: readonly TestedRule[],
  analyze: Analyze,
  tell: (line: string) => Promise<void>,
): Promise<Outcome['state']> {
  const untested = rules.filter(({ tests }) => tests.length === 0);
  if (untested.length === rules.length)
    throw new UserError(
      'Nothing was tested: no rule has a test. Give one tests: [{ file: examples/a.jsonl, findings: 1 }].',
    );
  const counts = { passed: 0, failed: 0, unread: 0 };
  for (const { rule, tests } of rules) {
    for (const test of tests) {
      const { state, lines } = await runTest(analyze, rule, test);
      counts[state]++;
      for (const line of lines) await tell(line);
    }
  }
  for (const { rule, file } of untested) await tell(`none  ${rule.id}: it has no test, in ${escapeText(file)}`);
  const totals = [
    `${plural(counts.passed, 'test')} passed`,
    counts.failed > 0 && `${counts.failed} failed`,
    counts.unread > 0 && `${counts.unread} could not be read`,
    untested.length > 0 && `${plural(untested.length, 'rule')} without a test`,
  ];
  await tell(`${plural(rules.length, 'rule')}: ${totals.filter(Boolean).join(', ')}`);
  return counts.unread > 0 ? 'unread' : counts.failed > 0 ? 'failed' : 'passed';
}
