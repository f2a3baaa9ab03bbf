import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test as plainTest } from '@playwright/test';
import { rezip, unzip } from '../packages/pack/src/testing/unzip.ts';
import { expectAccessible } from './harness/axe.ts';
import { hostileTrace, tricks } from './harness/hostile-trace.ts';
import { harmDone } from './harness/inert.ts';
import { command, downloadPack, filesIn } from './harness/pack.ts';
import { withServer } from './harness/server.ts';
import { expect, test } from './harness/test.ts';
import { toolCall } from './harness/traces.ts';
import { post } from './harness/work.ts';

test('hostile values stay inert in the report, with its policy and without', async ({ page, server, origins }) => {
  const text = (name: string) => `${name}${tricks(`${server.url}/counter`)}${name === 'tool' ? 'W'.repeat(5000) : ''}`;
  const { sessions } = await server.importLines(hostileTrace(text), '<img src=x onerror=ran=1>.jsonl');
  const [{ key }] = sessions;
  const note = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ text: text('note') }),
  };
  expect((await fetch(`${server.url}/api/v1/notes?key=${key}`, note)).ok).toBe(true);
  await page.goto(`${server.url}/sessions/${key}`);
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByLabel('Include content').check();
  const [, zip] = await downloadPack(page);
  const { 'records.jsonl': records, 'report.html': report } = await filesIn(zip);
  expect(records).toContain('nested-value');

  const requests: string[] = [];
  await page.goto('about:blank');
  page.on('request', (request) => requests.push(request.url()));
  origins.add('null');
  for (const html of [report.replace(/<meta http-equiv.*?>/, ''), report]) {
    const path = test.info().outputPath('report.html');
    writeFileSync(path, html);
    await page.goto(pathToFileURL(path).href);
    await expect(page.locator('figure > svg').first()).toBeVisible();
    await expect(page.locator('#opinions')).toContainText('note\\u{202E}');
    // A report is a long document, and marks quoted text in its own way.
    await page.locator('bdi, svg').evaluateAll((all) => {
      for (const each of all) each.setAttribute('data-untrusted', '');
    });
    expect(await harmDone(page)).toEqual(['the window scrolls']);
    expect(requests.splice(0)).toEqual([page.url()]);
  }
  origins.delete('null');
  await expectAccessible(page);
});

plainTest('export beside a server, verify, and import elsewhere', async () => {
  plainTest.slow();
  const folder = plainTest.info().outputPath();
  await withServer([], async ({ url, data }) => {
    const body = toolCall({ session: '../s', verdict: 'deny' });
    for (const tenant of ['a', 'b']) await fetch(`${url}/api/v1/imports?tenant=${tenant}`, { method: 'POST', body });
    for (const { key } of (await (await fetch(`${url}/api/v1/sessions`)).json()).items)
      await post(`${url}/api/v1/cases`, { title: 'A case', add: [key] });
    const flags = ['export', '--data', data, '--out', 'pack.zip', '--session'];
    expect(command([...flags, '../s'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/--tenant a\s+--tenant b/),
    });
    expect(readdirSync(folder)).toEqual([]);
    expect(command([...flags, '../s', '--tenant', 'b']).status).toBe(0);
    expect(command(['import', 'pack.zip', '--data', data]).stdout).toMatch(/0 records accepted, 1 repeated.*tenant b/s);

    const ofCase = ['export', '--data', data, '--out', 'case.zip', '--case', '1'];
    expect(command(ofCase).stderr).toMatch(/--tenant a\s+--tenant b/);
    expect(command([...ofCase, '--tenant', 'a']).status).toBe(0);
    expect(command(['verify', 'case.zip']).stdout).toMatch(/intact.*case "1" in tenant "a".*1 record in 1 session/s);
    expect(command(['log', 'export', '--data', data]).stdout).toContain('Case 1. Evidence pack of 1 record');
    rmSync(`${folder}/case.zip`);
  });

  expect(command(['verify', 'pack.zip'])).toMatchObject({ status: 0, stdout: expect.stringContaining('UNCONFIRMED') });
  const wrongSigner = command(['verify', 'pack.zip', '--fingerprint', '0'.repeat(64)]);
  expect(wrongSigner).toMatchObject({ status: 1, stdout: expect.stringContaining('not by the required') });
  const files = await unzip(readFileSync(`${folder}/pack.zip`));
  writeFileSync(`${folder}/key.pem`, files.get('signer.pem'));
  expect(command(['verify', 'pack.zip', '--key', 'key.pem']).stdout).toContain('The signer is confirmed');
  expect(readdirSync(folder)).toEqual(['key.pem', 'pack.zip']);
  expect(command(['import', '-'], readFileSync(`${folder}/pack.zip`)).stdout).toContain('1 record accepted');

  files.set('decisions.csv', String(files.get('decisions.csv')).replace('deny', 'allow'));
  writeFileSync(`${folder}/pack.zip`, await rezip(files));
  const tampered = command(['verify', 'pack.zip']);
  expect([tampered.status, tampered.stdout]).toEqual([
    1,
    expect.stringMatching(/FAILED\n {2}decisions.csv: changed.*\n$/),
  ]);
});
