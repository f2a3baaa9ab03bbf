import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { starterRules } from '@acs/rules';
import { describe, expect, it } from 'vitest';
import { loadConfig } from '../../../../platform/config/config.ts';
import { tempDirectory } from '../../../../testing/test-console.ts';
import { configuredRules } from './apply-rules.ts';

const rule = (id, more = '') => `- id: ${id}\n  title: T\n  severity: low\n  step: tool:x\n${more && `  ${more}\n`}`;
const alone = (id) => rule(id).replaceAll(/^../gm, '');

function folderOf(files) {
  const folder = tempDirectory();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function read(folder, listed = '[rules.yaml]') {
  writeFileSync(join(folder, 'console.yaml'), `rules: ${listed}`);
  return configuredRules(await loadConfig(join(folder, 'console.yaml')));
}

const named = (rules) => rules.map(({ file, rule }) => `${file} ${rule.id}`);
const only = async (text) => (await read(folderOf({ 'rules.yaml': text })))[0].rule;

async function mistakes(files, listed) {
  const folder = folderOf(typeof files === 'string' || Buffer.isBuffer(files) ? { 'rules.yaml': files } : files);
  const error = await read(folder, listed).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Error);
  return error.message.replaceAll(`${folder}/`, '').split('\n').slice(1);
}

describe('files of rules', () => {
  it('are found at any depth, in each layout, and named without the folders above', async () => {
    const folder = folderOf({
      'rules.yaml': `${rule('a')}---\n${alone('b')}---\n`,
      'team/mail/c.yml': alone('c'),
      'team/d.YAML': `rules:\n${rule('d')}`,
      'team/off.yaml': '# - id: off\n',
      ...Object.fromEntries(['d.yaml~', '#d.yaml#', '._d.yaml', 'd.yaml.bak'].map((name) => [`team/${name}`, '['])),
    });
    symlinkSync('someone@host.1234', join(folder, 'team/.#d.yaml'));
    symlinkSync('..', join(folder, 'team/mail/up'));
    expect(named(await read(folder, '[rules.yaml, team/, team/mail]'))).toEqual([
      'rules.yaml a',
      'rules.yaml b',
      'team/d.YAML d',
      'team/mail/c.yml c',
    ]);
  });

  it('are read once from a Kubernetes volume, also beside the configuration', async () => {
    const folder = folderOf({ '..2026_01_15/a.yaml': rule('a') });
    symlinkSync('..2026_01_15', join(folder, '..data'));
    symlinkSync('..data/a.yaml', join(folder, 'a.yaml'));
    expect((await read(folder, '.')).map(({ rule }) => rule.id)).toEqual(['a']);
  });

  it('take one word for the starter pack, unless a folder has that name', async () => {
    expect((await read(tempDirectory(), 'starter')).map(({ rule }) => rule)).toEqual(starterRules());
    const folder = folderOf({ 'starter/a.yaml': rule('a') });
    await expect(read(folder, '[starter]')).rejects.toThrow('Write ./starter');
    expect(named(await read(folder, '[./starter]'))).toEqual(['starter/a.yaml a']);
  });

  it.each([
    [`arguments: '\${HOME}$'`, { arguments: `\${HOME}$` }],
    ['arguments: |\n    rm -rf$', { arguments: 'rm -rf$' }],
    ['arguments: 0042', { arguments: '0042' }],
    [String.raw`arguments: "\\bsh\\b"`, { arguments: String.raw`\bsh\b` }],
    ['<<: { after: tool:y }', { after: 'tool:y' }],
  ])('read %j as it was meant', async (line, meant) => {
    expect(await only(rule('a', line))).toMatchObject(meant);
  });

  it('read UTF-16 with Windows line ends, and a severity in any case', async () => {
    const text = `\ufeff${rule('a').replace('low', 'High').replaceAll('\n', '\r\n')}`;
    expect(await only(Buffer.from(text, 'utf16le'))).toEqual({ id: 'a', title: 'T', severity: 'high', step: 'tool:x' });
  });

  it.each([
    [String.raw`arguments: "a\.b"`, 'arguments', 'single quotes'],
    [String.raw`arguments: "\bsh\b"`, 'arguments', 'single quotes'],
    [String.raw`arguments: @gmail\.`, 'arguments', 'single quotes'],
    ['arguments: [a-z]+', 'arguments', 'single quotes'],
    ['arguments: [a-z]', 'arguments', 'single quotes'],
    ['arguments: *.pem', 'arguments', 'single quotes'],
    ['after: tool: y', 'after', 'single quotes'],
    ['after: !verdict:allow tool:y', 'after', 'single quotes'],
    ['after: ! verdict:allow', 'after', 'single quotes'],
    ['after: "tool:y" verdict:deny', 'after', 'single quotes'],
    ['arguments: ‘rm -rf’', 'arguments', 'curly'],
    ['not_after: tool:y', 'not_after', 'Write notAfter'],
    ['within: 60\n  count: 2', 'within', '60s'],
    ['step: tool:y', 'step', 'twice'],
    ['tests: [{ file: a.jsonl }]', 'tests', 'whole number'],
  ])('name the line, rule and key of %j', async (line, key, hint) => {
    const [mistake, ...others] = await mistakes(rule('a') + rule('b', line) + rule('c'));
    expect(mistake).toMatch(`rules.yaml:9: rule b, ${key}: `);
    expect(mistake).toMatch(hint);
    expect(others).toEqual([]);
  });

  it('tell every mistake at once', async () => {
    const files = {
      'a.yaml': rule('a', String.raw`result: "\d"`) + rule('b', 'count: many') + rule('burst-of-denies'),
      'b.yaml': `${rule('b')}- just words\n`,
      'c.yaml': Buffer.from(rule('c', 'description: Größe'), 'latin1'),
      'empty/rules.txt': rule('d'),
    };
    expect(await mistakes(files, '[starter, a.yaml, b.yaml, c.yaml, empty, gone.yaml]')).toEqual([
      expect.stringMatching(/^a.yaml:5: rule a, result: /),
      expect.stringMatching(/^a.yaml:10: rule b, count: /),
      'a.yaml:11: rule burst-of-denies, id: another rule has it, in the starter pack',
      expect.stringMatching(/^b.yaml:5: expected a rule/),
      'b.yaml:1: rule b, id: another rule has it, in a.yaml:6',
      expect.stringMatching(/^c.yaml:5: rule c, description: .*UTF-8/),
      expect.stringMatching(/^empty: it holds no rule/),
      'gone.yaml: there is no such file or folder',
    ]);
  });
});
