import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const PAGES = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const SOURCE_FOLDERS = ['.ci', 'apps', 'bench', 'deploy', 'e2e', 'packages', 'scripts'];
const GENERATED = new Set(['node_modules', 'dist', 'fixtures', 'test-results']);

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const prose = (path) => read(path).replaceAll(/^```.*?^```/gms, '');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const linksOf = (path) => captures(prose(path), /\]\(([^)\s]+)\)/g).filter((link) => !/^[a-z]+:/.test(link));

/** As GitHub makes them from headings. */
const anchorsOf = (path) =>
  captures(prose(path), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function resolves(link, from) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(from), file) : from;
  return existsSync(join(ROOT, target)) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

const filesUnder = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile()) return [path];
    const isSource = folder === '.' ? SOURCE_FOLDERS.includes(entry.name) : !GENERATED.has(entry.name);
    return entry.isDirectory() && isSource ? filesUnder(path) : [];
  });

describe('the manual', () => {
  it.each(['README.md', 'CHANGELOG.md', ...PAGES])('has no broken link or anchor in %s', (page) => {
    expect(linksOf(page).filter((link) => !resolves(link, page))).toEqual([]);
  });

  it('lists every page in the README', () => {
    expect(linksOf('README.md')).toEqual(expect.arrayContaining(PAGES));
  });

  it('names only files and folders that exist', () => {
    const named = PAGES.flatMap((page) => captures(prose(page), /`((?:apps|packages|e2e|scripts|deploy)\/[\w./-]*)`/g));
    expect(named).not.toEqual([]);
    expect(named.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  });

  it('has every page that code, messages and deployment files name', () => {
    const named = filesUnder('.').flatMap((file) =>
      captures(read(file), /\b(docs\/[\w-]+\.md(?:#[\w-]+)?)/g).map((page) => ({ file, page })),
    );
    expect(named).not.toEqual([]);
    expect(named.filter(({ page }) => !resolves(page, 'README.md'))).toEqual([]);
  });
});
