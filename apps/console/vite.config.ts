import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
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

export default defineConfig({
  plugins: [react(), tailwindcss(), brotliCopies],
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.md' },
    // Libraries carry directives such as "use no memo" for tools that this build does not run.
    rolldownOptions: { onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log) },
  },
  // Host is passed on unchanged, so that it agrees with Origin when the server compares them.
  server: { host: '127.0.0.1', proxy: { '/api': { target: SERVER, changeOrigin: false } } },
});
