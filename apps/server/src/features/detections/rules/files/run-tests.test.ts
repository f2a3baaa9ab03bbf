import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { otlpBatch, scripted } from '@acs/simulator';
import { expect, it } from 'vitest';
import { fileInput } from '../../../../cli/file-input.ts';
import { tempDirectory } from '../../../../testing/test-console.ts';
import { analyzeInputs } from '../../../intake/analyze/analyze-inputs.ts';
import { readRules } from './read-rules.ts';
import { runRuleTests } from './run-tests.ts';

const TRACE = otlpBatch([...scripted('s', [{ tool: 'read' }, { tool: 'pay\u001b[2J' }])]);

async function run(rules, trace = TRACE) {
  const folder = tempDirectory();
  const whole = rules.map((rule, at) => ({
    id: `r${at + 1}`,
    title: 'T',
    severity: 'low',
    step: 'tool:pay*',
    ...rule,
  }));
  writeFileSync(join(folder, 'rules.yaml'), JSON.stringify(whole));
  writeFileSync(join(folder, 'a.jsonl'), trace);
  const lines = [];
  const state = await runRuleTests(
    await readRules([join(folder, 'rules.yaml')]),
    (path, rule) => analyzeInputs([fileInput(path)], undefined, [rule]),
    async (line) => void lines.push(line.trim()),
  );
  return { state, lines };
}

const expecting = (findings, file = 'a.jsonl') => ({ tests: [{ file, findings }] });

it('says what a failed test expected, which steps matched, and which rules have no test', async () => {
  expect(await run([expecting(1), expecting(0), { ...expecting(1), arguments: 'x' }, {}])).toEqual({
    state: 'failed',
    lines: [
      'ok    r1: a.jsonl, 1 finding',
      'FAIL  r2: a.jsonl, expected 0 findings and got 1',
      String.raw`session "s", step 2, toolCallRequest "pay\u{001B}[2J", request "r2"`,
      'FAIL  r3: a.jsonl, expected 1 finding and got 0',
      expect.stringContaining('the arguments are not recorded'),
      'none  r4: it has no test, in rules.yaml',
      '4 rules: 1 test passed, 2 failed, 1 rule without a test',
    ],
  });
});

it('cannot pass by testing nothing', async () => {
  await expect(run([{}, { tests: [] }])).rejects.toThrow('Nothing was tested');
  expect((await run([expecting(0, 'gone.jsonl')])).state).toBe('unread');
  expect((await run([expecting(0)], '')).state).toBe('unread');
  expect((await run([expecting(1)], `${TRACE}\n{"resourceSpans":`)).state).toBe('unread');
});
