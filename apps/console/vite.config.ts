import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';

const SERVER = 'http://127.0.0.1:8420';

/** Brotli at its best is too slow to run for each request, so the server sends these copies. */
const brotliCopies: Plugin = {
  name: 'brotli-copies',
  async writeBundle({ dir = '' }, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const compress = promisify(brotliCompress);
    await Promise.all(
      chunks.map(async ({ fileName, code }) => writeFile(join(dir, `${fileName}.br`), await compress(code))),
    );
  },
};

const SESSION_PAGE = fileURLToPath(new URL('src/pages/session/session-page.tsx', import.meta.url));

/** A link to a session gets a page that names that page's code, so it loads beside the app's instead of after it. */
const sessionHtml: Plugin = {
  name: 'session-html',
  enforce: 'post',
  generateBundle(_, bundle) {
    const index = bundle['index.html'];
    const chunk = Object.values(bundle).find((file) => file.type === 'chunk' && file.moduleIds.includes(SESSION_PAGE));
    if (index?.type !== 'asset' || chunk?.type !== 'chunk') return this.error('The session page is not in the bundle.');
    const html = String(index.source);
    const links = [
      ...[chunk.fileName, ...chunk.imports]
        .filter((js) => !html.includes(js))
        .map((js) => `<link rel="modulepreload" crossorigin href="/${js}">`),
      ...[...(chunk.viteMetadata?.importedCss ?? [])].map(
        (css) => `<link rel="stylesheet" crossorigin href="/${css}">`,
      ),
    ];
    const source = html.replace('</head>', `${links.join('\n')}\n</head>`);
    this.emitFile({ type: 'asset', fileName: 'session.html', source });
  },
};

export default defineConfig({
  plugins: [react(), tailwindcss(), sessionHtml, brotliCopies],
  // React has this built in, and the package is a larger copy for older Reacts.
  resolve: { alias: { 'react-compiler-runtime': 'react/compiler-runtime' } },
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      // Libraries carry directives such as "use no memo" for tools that this build does not run.
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
      // Pages share many small modules, and a request for each costs more than a copy in each page's file.
      output: {
        codeSplitting: {
          groups: [{ name: 'app', tags: ['$initial'] }],
          inlineChunks: { maxSize: 30_000, maxDuplicatedSize: 200_000 },
        },
      },
    },
  },
  // Host is passed on unchanged, so that it agrees with Origin when the server compares them.
  server: { host: '127.0.0.1', proxy: { '/api': { target: SERVER, changeOrigin: false } } },
});
